// life_text_window: where a pixel lies in a block of text.
//
// Timing: the character's place follows the pixel by one clock, and covers_o by two.
`default_nettype none

module life_text_window #(
  parameter integer LEFT       = 96,  // pixels
  parameter integer TOP        = 994,
  parameter integer COLUMNS    = 108,
  parameter integer ROWS       = 1,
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

  always_ff @(posedge clk_i) begin
    across_q <= 13'(pixel_i[11:0]) - 13'(LEFT);
    down_q   <= 13'(pixel_i[23:12]) - 13'(TOP);

    // Unsigned, so that a negative place counts as beyond the far edge.
    covers_o <= shown_i && across_q < 13'(COLUMNS * 8 << SCALE_BITS) &&
                down_q < 13'(ROWS * 16 << SCALE_BITS);
  end

  assign {column_o, dot_o[2:0]} = across_q[SCALE_BITS+:10];
  assign {row_o, dot_o[6:3]}    = down_q[SCALE_BITS+:9];

endmodule

`default_nettype wire
