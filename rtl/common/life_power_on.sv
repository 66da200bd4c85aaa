// life_power_on: the power-on reset. It is high until the PLL has been locked for 32 clocks.
//
// Loss of lock is caught even with no clock; the reset itself changes in step with the clock.
// Nothing else in the design has an asynchronous reset.
`default_nettype none

module life_power_on (
  input  wire  clk_i,
  input  wire  locked_i,
  output logic rst_o
);

  // The first two places are the synchroniser.
  logic [31:0] locked_for_q = '0;

  always_ff @(posedge clk_i or negedge locked_i) begin
    if (!locked_i) locked_for_q <= '0;
    else locked_for_q <= {locked_for_q[30:0], 1'b1};
  end

  // An ordinary register, which the fitter may copy to reach all its loads in time.
  always_ff @(posedge clk_i) rst_o <= !locked_for_q[31];

endmodule

`default_nettype wire
