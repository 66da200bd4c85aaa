// life_modulo: where a place lies on a torus whose size is only known at run time.
//
// Long division, a bit a clock. A negative place starts from size - 1, which stands for all its
// leading ones.
// Timing: value_o is right life_bus::MODULO_LATENCY clocks after start_i, and holds. size_i holds
//         still meanwhile.

module life_modulo (
  input  wire         clk_i,
  input  wire         start_i,
  input  wire  [16:0] value_i,  // signed
  input  wire  [14:0] size_i,   // 1 to 16384
  output logic [13:0] value_o
);

  logic [15:0]                         bits_q;
  logic [life_bus::MODULO_LATENCY-2:0] left_q;  // a 1 for each of them

  wire [14:0] doubled = {value_o, bits_q[15]};
  /* verilator lint_off UNUSEDSIGNAL */
  wire [15:0] reduced = {1'b0, doubled} - {1'b0, size_i};
  /* verilator lint_on UNUSEDSIGNAL */

  always_ff @(posedge clk_i) begin
    bits_q <= bits_q << 1;
    left_q <= left_q >> 1;
    if (left_q[0]) value_o <= reduced[15] ? doubled[13:0] : reduced[13:0];

    if (start_i) begin
      {bits_q, left_q} <= {value_i[15:0], 16'hFFFF};
      value_o <= value_i[16] ? size_i[13:0] - 1'b1 : '0;
    end
  end

endmodule
