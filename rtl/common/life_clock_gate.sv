// life_clock_gate: a plain wire on the FPGA. In a fast simulation it stops an idle block's clock.
//
// A clock enable on every register would do the same for the simulator, but would slow the FPGA.
// The gated block must be at rest 16 clocks after needed_i falls; tests run both builds.

module life_clock_gate (
  input  wire clk_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  wire rst_i,
  input  wire needed_i,  // changes only while clk_i is high
  /* verilator lint_on UNUSEDSIGNAL */
  output wire clk_o
);

`ifdef LIFE_GATE_CLOCKS
  logic [15:0] lately_q;

  always_ff @(posedge clk_i) lately_q <= {lately_q[14:0], needed_i || rst_i};

  // `asleep` changes only while clk_i is high, so the OR cannot make a stray edge.
  // Being public keeps Verilator from working it out again on both edges of clk_i.
  wire asleep /* verilator public_flat_rd */ = !needed_i && lately_q == 16'd0;
  assign clk_o = clk_i || asleep;
`else
  assign clk_o = clk_i;
`endif

endmodule
