// life_pll: 148.5 MHz from 50 MHz.
`default_nettype none

module life_pll (
  input  wire refclk,
  output wire outclk,
  output wire locked
);

  wire unused_feedback;

  altera_pll #(
    .fractional_vco_multiplier("true"),
    .reference_clock_frequency("50.0 MHz"),
    .operation_mode("direct"),
    .number_of_clocks(1),
    .output_clock_frequency0("148.500000 MHz"),
    .phase_shift0("0 ps"),
    .duty_cycle0(50),
    .pll_type("General"),
    .pll_subtype("General")
  ) altera_pll_i (
    .refclk(refclk), .rst(1'b0), .outclk(outclk), .locked(locked),
    .fbclk(1'b0), .fboutclk(unused_feedback)
  );

endmodule

`default_nettype wire
