// life_pll: the video mode's clock, and one that is slow enough for hps_io, from 50 MHz.
//
// host_clk is half of outclk, with its edges aligned, or outclk itself if that is 74.25 MHz or less.
// `make mister` fills in CLOCKS and the frequencies.

module life_pll (
  input  wire refclk,
  output wire outclk,
  output wire host_clk,
  output wire locked
);

  localparam integer CLOCKS = 2;

  wire [CLOCKS-1:0] clocks;
  wire unused_feedback;

  assign outclk   = clocks[0];
  assign host_clk = clocks[CLOCKS-1];

  altera_pll #(
    .fractional_vco_multiplier("true"),
    .reference_clock_frequency("50.0 MHz"),
    .operation_mode("direct"),
    .number_of_clocks(CLOCKS),
    .output_clock_frequency0("148.500000 MHz"),
    .phase_shift0("0 ps"),
    .duty_cycle0(50),
    .output_clock_frequency1("74.250000 MHz"),
    .phase_shift1("0 ps"),
    .duty_cycle1(50),
    .pll_type("General"),
    .pll_subtype("General")
  ) altera_pll_i (
    .refclk(refclk), .rst(1'b0), .outclk(clocks), .locked(locked),
    .fbclk(1'b0), .fboutclk(unused_feedback)
  );

endmodule
