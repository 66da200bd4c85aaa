// life_divider: long division by a constant, one bit a clock.
//
// Timing: done_o is high for one clock, 18 after start_i. The results then hold.
`default_nettype none

module life_divider #(
  parameter integer DIVISOR = 200  // 1 to 16384
) (
  input  wire         clk_i,
  input  wire         start_i,
  input  wire  [16:0] dividend_i,
  output logic        done_o,
  output logic [16:0] quotient_o,
  output logic [13:0] remainder_o
);

  logic [16:0] steps_q;  // a 1 for each step to go

  // quotient_o also holds what is left of the dividend, which leaves at the top.
  wire [14:0] partial = {remainder_o, quotient_o[16]};
  /* verilator lint_off UNUSEDSIGNAL */
  wire [15:0] reduced = {1'b0, partial} - 16'(DIVISOR);
  /* verilator lint_on UNUSEDSIGNAL */
  wire        fits    = !reduced[15];

  always_ff @(posedge clk_i) begin
    steps_q <= steps_q >> 1;
    done_o  <= steps_q[1:0] == 2'b01;
    if (steps_q[0]) begin
      remainder_o <= fits ? reduced[13:0] : partial[13:0];
      quotient_o  <= {quotient_o[15:0], fits};
    end
    if (start_i) begin
      steps_q     <= '1;
      remainder_o <= '0;
      quotient_o  <= dividend_i;
    end
  end

endmodule

`default_nettype wire
