// life_power_on: the power-on reset. It is high until the PLL has been locked for 32 clocks.
//
// Loss of lock is caught even with no clock; the reset itself changes in step with the clock.
// Nothing else in the design has an asynchronous reset.

module life_power_on #(
  parameter integer COPIES = 1
) (
  input  wire              clk_i,
  input  wire              locked_i,
  output wire [COPIES-1:0] rst_o
);

  // The first two places are the synchroniser.
  logic [31:0] locked_for_q = '0;

  always_ff @(posedge clk_i or negedge locked_i) begin
    if (!locked_i) locked_for_q <= '0;
    else locked_for_q <= {locked_for_q[30:0], 1'b1};
  end

  genvar n;
  generate
    for (n = 0; n < COPIES; n = n + 1) begin : g_copy
      life_copy reset (.clk_i, .value_i(!locked_for_q[31]), .value_o(rst_o[n]));
    end
  endgenerate

endmodule
