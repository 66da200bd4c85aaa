// life_palette: the RGB value of a colour index (docs/spec/picture.md, "Themes"), a clock later.

module life_palette (
  input  wire         clk_i,
  input  wire         board_clk_i,  // the same clock: see life_clock_gate
  input  wire  [2:0]  theme_i,      // changes only in vblank
  input  wire  [3:0]  colour_i,
  output logic [23:0] rgb_o
);

  // Sixteen colours of 32 bits, so that an index needs no multiplier.
  function automatic [16*32-1:0] theme(
      input [31:0] live, dead, border, outside, cursor, ghost, backdrop, text, label, alert);
    theme = {128'd0, 32'hFFFFFF, 32'h000000,
             alert, label, text, backdrop, ghost, cursor, outside, border, dead, live};
  endfunction

  localparam [16*32-1:0] DARK = theme(
      'h7CF0B4, 'h0B101C, 'h161E30, 'h2A2F3C, 'hFFB454,
      'h6B4F2A, 'h1A2236, 'hE8EEF8, 'h8C9CBC, 'hFF7A85);
  localparam [16*32-1:0] LIGHT = theme(
      'h1B2A49, 'hF7F5EF, 'hE2DED2, 'hBDB8AA, 'hD9480F,
      'hF5C4A1, 'hE4DFD0, 'h1B2A49, 'h5C6170, 'hB3202C);
  localparam [16*32-1:0] AMBER = theme(
      'hFFB000, 'h140C02, 'h261806, 'h3A2C18, 'h6FD6FF,
      'h27505F, 'h2B1B06, 'hFFD98A, 'hB88A34, 'hFF6B4A);
  localparam [16*32-1:0] BLUEPRINT = theme(
      'hF2F8FF, 'h123A73, 'h1F4C8C, 'h0A2145, 'hFFD84D,
      'h6F8463, 'h0B2750, 'hFFFFFF, 'h8FB4E8, 'hFFD84D);
  localparam [16*32-1:0] NEON = theme(
      'hFF6EC7, 'h170B2B, 'h28154A, 'h3A2F52, 'h5CF2E6,
      'h276470, 'h2A1650, 'hF6ECFF, 'hA88FD6, 'hFFD166);
  localparam [16*32-1:0] CONTRAST = theme(
      'hF0E442, 'h000000, 'h262626, 'h4D4D4D, 'h56B4E9,
      'h005A8C, 'h1F1F1F, 'hFFFFFF, 'hB3B3B3, 'hE69F00);

  localparam [8*16*32-1:0] COLOURS = {DARK, DARK, CONTRAST, NEON, BLUEPRINT, AMBER, LIGHT, DARK};

  // Choosing the theme and the colour in one clock would be four LUTs deep.
  logic [16*32-1:0] colours_q;

  always_ff @(posedge board_clk_i) colours_q <= COLOURS[{theme_i, 9'd0}+:16*32];
  always_ff @(posedge clk_i) rgb_o <= colours_q[{colour_i, 5'd0}+:24];

endmodule
