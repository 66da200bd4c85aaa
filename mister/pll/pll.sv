// pll: the core's clocks.
//
// The framework's constraints know them by the instance path
// pll|pll_inst|altera_pll_i, which is why there are two modules round the vendor cell.

module pll (
  input  wire refclk,
  output wire outclk,
  output wire host_clk,
  output wire locked
);

  life_pll pll_inst (.refclk, .outclk, .host_clk, .locked);

endmodule
