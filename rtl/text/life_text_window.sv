// life_text_window: where a pixel lies in a block of text.
//
// Timing: the character's place comes with the pixel, dot_o a clock later, and covers_o after two.

module life_text_window #(
  parameter integer LEFT       = 96,  // pixels
  parameter integer TOP        = 994,
  parameter integer COLUMNS    = 108,
  parameter integer ROWS       = 1,
  parameter integer GLYPH_BITS = 4,  // a glyph has 2^this many rows of dots
  parameter integer SCALE_BITS = 1
) (
  input  wire         clk_i,
  input  wire         shown_i,
  input  wire  [23:0] pixel_i,  // {y, x}

  output wire  [6:0]  column_o,
  output wire  [4:0]  row_o,
  output wire  [6:0]  dot_o,  // {row, column} within the character
  output logic        covers_o
);

  logic [12:0] across_q, down_q;

  wire [12:0] across = 13'(pixel_i[11:0]) - 13'(LEFT);
  wire [12:0] down   = 13'(pixel_i[23:12]) - 13'(TOP);

  always_ff @(posedge clk_i) begin
    {across_q, down_q} <= {across, down};

    // Unsigned, so that a negative place counts as beyond the far edge.
    covers_o <= shown_i && across_q < 13'(COLUMNS * 8 << SCALE_BITS) &&
                down_q < 13'(ROWS << (GLYPH_BITS + SCALE_BITS));
  end

  assign {row_o, column_o} = {down[SCALE_BITS+GLYPH_BITS+:5], across[SCALE_BITS+3+:7]};
  assign dot_o             = {4'(down_q[SCALE_BITS+:GLYPH_BITS]), across_q[SCALE_BITS+:3]};

endmodule
