// life_picture: follows the beam over the board, and gives each pixel its ink (docs/picture.md).
//
// Timing: a pixel's colour comes life_pkg::PICTURE_LATENCY clocks after its draw_i. On the way:
//         0 pixel_o and cell_o, 7 its cells, 8 lit, 9 the board's ink, 10 that or the text's.
`default_nettype none

module life_picture (
  input  wire         clk_i,
  input  wire         first_band_i,  // the top band is about to be fetched
  input  wire         draw_i,

  // To and from the board's scan-out.
  output wire  [3:1]  drawing_o,    // bit n: draw_i, n clocks later
  output logic [1:0]  advance_o,    // with drawing_o[1]: cells to the next pixel, up to two
  output wire         next_line_o,
  input  wire  [1:0]  cells_i,      // the pixel's first cell, and its later ones

  // These hold still from first_band_i to the end of the frame.
  input  wire  [45:0] corner_i,  // {y, x}, like all the pairs here
  input  wire  [29:0] size_i,
  input  wire  [10:0] step_i,
  input  wire         torus_i,
  input  wire         plain_i,
  input  wire  [2:0]  theme_i,
  input  wire  [5:0]  inner_i,  // bits of a place that only a cell's inner pixels have
  input  wire         borders_i,

  output wire  [23:0] pixel_o,
  output wire  [31:0] cell_o,
  input  wire         cross_i,  // six clocks after pixel_o
  input  wire         shape_i,
  input  wire         text_i,   // nine clocks after it
  input  wire  [3:0]  text_ink_i,

  output wire  [23:0] colour_o
);

  logic [10:1] drawing_q;
  logic [11:0] x_q, y_q;

  // A line's flags are still needed until its last pixel is through.
  assign next_line_o = drawing_q[10] && !drawing_q[9];
  assign drawing_o   = drawing_q[3:1];

  /* verilator lint_off UNUSEDSIGNAL */
  wire [22:0] across, down;
  /* verilator lint_on UNUSEDSIGNAL */
  wire [1:0]  early_columns, columns, rows;

  life_beam_axis sideways (
    .clk_i, .corner_i(corner_i[22:0]), .step_i, .board_i(size_i[14:0]), .torus_i,
    .restart_i(!draw_i), .next_i(1'b1), .place_o(across), .on_board_o(early_columns)
  );
  life_beam_axis upright (
    .clk_i, .corner_i(corner_i[45:23]), .step_i, .board_i(size_i[29:15]), .torus_i,
    .restart_i(first_band_i), .next_i(next_line_o), .place_o(down), .on_board_o(rows)
  );

  assign pixel_o = {y_q, x_q};
  assign cell_o  = {down[21:6], across[21:6]};

  logic first_column_q, first_row_q;
  wire  first_column;

  wire several = step_i[10:7] != '0;

  always_ff @(posedge clk_i) begin
    drawing_q <= {drawing_q[9:1], draw_i};
    x_q       <= draw_i ? x_q + 1'b1 : '0;
    if (next_line_o) y_q <= y_q + 1'b1;
    if (first_band_i) y_q <= '0;

    advance_o      <= {several, !several && (across[5:0] & inner_i) == inner_i};
    first_column_q <= (across[5:0] & inner_i) == '0;
    first_row_q    <= (down[5:0] & inner_i) == '0;
  end

  life_delay #(.WIDTH(3), .CLOCKS(6)) flags (
    .clk_i, .value_i({early_columns, first_column_q}), .value_o({columns, first_column})
  );

  logic [1:0] cross_q, shape_q;
  logic [3:0] board_ink_q, ink_q;
  logic lit_q, outside_q, border_q;

  always_ff @(posedge clk_i) begin
    lit_q     <= (cells_i & columns) != '0 && rows != '0;
    outside_q <= columns == '0 || rows == '0;
    border_q  <= borders_i && (first_column || first_row_q);
    cross_q   <= {cross_q[0], cross_i};
    shape_q   <= {shape_q[0], shape_i};

    if (plain_i) board_ink_q <= lit_q ? life_pkg::INK_WHITE : life_pkg::INK_BLACK;
    else if (cross_q[1]) board_ink_q <= life_pkg::INK_CURSOR;
    else if (outside_q) board_ink_q <= life_pkg::INK_OUTSIDE;
    else if (border_q) board_ink_q <= life_pkg::INK_BORDER;
    else if (shape_q[1]) board_ink_q <= lit_q ? life_pkg::INK_CURSOR : life_pkg::INK_GHOST;
    else board_ink_q <= lit_q ? life_pkg::INK_LIVE : life_pkg::INK_DEAD;

    ink_q <= !drawing_q[9] ? life_pkg::INK_BLACK : text_i ? text_ink_i : board_ink_q;
  end

  life_palette palette (.clk_i, .theme_i, .ink_i(ink_q), .colour_o);

endmodule

`default_nettype wire
