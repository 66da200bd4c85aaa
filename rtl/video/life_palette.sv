// life_palette: the RGB value of a colour index (docs/spec/picture.md, "Themes"), two clocks later.

module life_palette (
  input  wire         clk_i,
  input  wire  [2:0]  theme_i,
  input  wire  [5:0]  colour_i,  // one of life_pkg's, or for a cell {1, lit, age}
  output logic [23:0] rgb_o
);

  // A colour has 32 bits, so that an index needs no multiplier.
  function automatic [16*32-1:0] ramp(input [31:0] youngest, input [31:0] oldest);
    integer age, channel;
    /* verilator lint_off UNUSEDSIGNAL */
    integer level;
    /* verilator lint_on UNUSEDSIGNAL */
    ramp = '0;
    for (age = 0; age < 16; age = age + 1) begin
      for (channel = 0; channel < 24; channel = channel + 8) begin
        level = ((youngest >> channel & 255) * (15 - age) + (oldest >> channel & 255) * age) / 15;
        ramp[32*age+channel+:8] = level[7:0];
      end
    end
  endfunction

  function automatic [64*32-1:0] theme(
      input [31:0] born, live, trail, dead, border, outside, cursor, ghost, backdrop, text, label, alert);
    theme = {ramp(born, live), ramp(trail, dead), {22{32'd0}},
             alert, label, text, backdrop, ghost, cursor, outside, border, 32'hFFFFFF, 32'h000000};
  endfunction

  localparam [64*32-1:0] DARK = theme(
      'hFFF3B0, 'h38C6B4, 'h6E2C94, 'h0B101C, 'h161E30, 'h2A2F3C,
      'hFFB454, 'h6B4F2A, 'h1A2236, 'hE8EEF8, 'h8C9CBC, 'hFF7A85);
  localparam [64*32-1:0] LIGHT = theme(
      'hD6195E, 'h1B2A49, 'hF6C46A, 'hF7F5EF, 'hE2DED2, 'hBDB8AA,
      'hD9480F, 'hF5C4A1, 'hE4DFD0, 'h1B2A49, 'h5C6170, 'hB3202C);
  localparam [64*32-1:0] AMBER = theme(
      'hFFF4CC, 'hD98A00, 'h8A2408, 'h140C02, 'h261806, 'h3A2C18,
      'h6FD6FF, 'h27505F, 'h2B1B06, 'hFFD98A, 'hB88A34, 'hFF6B4A);
  localparam [64*32-1:0] BLUEPRINT = theme(
      'hFDFEFF, 'h8CBCF5, 'h0A8FA8, 'h123A73, 'h1F4C8C, 'h0A2145,
      'hFFD84D, 'h6F8463, 'h0B2750, 'hFFFFFF, 'h8FB4E8, 'hFFD84D);
  localparam [64*32-1:0] NEON = theme(
      'hF2FFD6, 'hF556B8, 'h2F3CD6, 'h170B2B, 'h28154A, 'h3A2F52,
      'h5CF2E6, 'h276470, 'h2A1650, 'hF6ECFF, 'hA88FD6, 'hFFD166);
  localparam [64*32-1:0] CONTRAST = theme(
      'hFEFEFE, 'hF0E442, 'h1F3FA8, 'h000000, 'h262626, 'h4D4D4D,
      'h56B4E9, 'h005A8C, 'h1F1F1F, 'hFFFFFF, 'hB3B3B3, 'hE69F00);

  wire [10:0] place = {colour_i, 5'd0};

  // Choosing the theme and the colour in one clock would be four LUTs deep.
  logic [23:0] dark_q, light_q, amber_q, blueprint_q, neon_q, contrast_q;

  always_ff @(posedge clk_i) begin
    rgb_o <= dark_q | light_q | amber_q | blueprint_q | neon_q | contrast_q;

    dark_q      <= theme_i == life_regs::THEME_DARK ? DARK[place+:24] : '0;
    light_q     <= theme_i == life_regs::THEME_LIGHT ? LIGHT[place+:24] : '0;
    amber_q     <= theme_i == life_regs::THEME_AMBER ? AMBER[place+:24] : '0;
    blueprint_q <= theme_i == life_regs::THEME_BLUEPRINT ? BLUEPRINT[place+:24] : '0;
    neon_q      <= theme_i == life_regs::THEME_NEON ? NEON[place+:24] : '0;
    contrast_q  <= theme_i == life_regs::THEME_CONTRAST ? CONTRAST[place+:24] : '0;
  end

endmodule
