// life_clock_gate: a plain wire on the FPGA. In a fast simulation it stops an idle block's clock.
//
// A clock enable on every register would do the same for the simulator, but would slow the FPGA.
// The gated block must be at rest LINGER clocks after needed_i falls; tests run both builds.

module life_clock_gate #(
  /* verilator lint_off UNUSEDPARAM */
  parameter integer LINGER = 16
  /* verilator lint_on UNUSEDPARAM */
) (
  input  wire clk_i,
  /* verilator lint_off UNUSEDSIGNAL */
  input  wire rst_i,
  input  wire needed_i,  // changes only while clk_i is high
  /* verilator lint_on UNUSEDSIGNAL */
  output wire clk_o
);

`ifdef LIFE_GATE_CLOCKS
  logic [15:0] left_q;

  always_ff @(posedge clk_i) begin
    if (needed_i || rst_i) left_q <= 16'(LINGER);
    else if (left_q != '0) left_q <= left_q - 1'b1;
  end

  // `asleep` changes only while clk_i is high, so the OR cannot make a stray edge.
  // Being public keeps Verilator from working it out again on both edges of clk_i.
  wire asleep /* verilator public_flat_rd */ = !needed_i && left_q == '0;
  assign clk_o = clk_i || asleep;
`else
  assign clk_o = clk_i;
`endif

endmodule
