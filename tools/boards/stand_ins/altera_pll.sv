// altera_pll: stands in for the vendor's PLL, so that its users can be linted. It makes no new clock.
`default_nettype none

/* verilator lint_off UNUSEDPARAM */
module altera_pll #(
  parameter         fractional_vco_multiplier = "",
  parameter         reference_clock_frequency = "",
  parameter         operation_mode            = "",
  parameter integer number_of_clocks          = 1,
  parameter         output_clock_frequency0   = "",
  parameter         phase_shift0              = "",
  parameter integer duty_cycle0               = 50,
  parameter         output_clock_frequency1   = "",
  parameter         phase_shift1              = "",
  parameter integer duty_cycle1               = 50,
  parameter         pll_type                  = "",
  parameter         pll_subtype               = ""
) (
  input  wire                        refclk,
  input  wire                        rst,
  input  wire                        fbclk,
  output wire [number_of_clocks-1:0] outclk,
  output wire                        fboutclk,
  output wire                        locked
);

  assign outclk   = {number_of_clocks{refclk}};
  assign fboutclk = fbclk;
  assign locked   = !rst;

endmodule
/* verilator lint_on UNUSEDPARAM */

`default_nettype wire
