// life_picture: gives each pixel a colour index, as the beam crosses the board (docs/spec/picture.md).
//
// Timing: a pixel's colour comes life_bus::PICTURE_LATENCY clocks after its draw_i. On the way:
//         0 pixel_o and place_o, 7 its cells, 8 lit, 9 its age and the board's colour, 10 that or the
//         text's.

module life_picture #(
  parameter integer PIXEL_CLOCKS = 1  // a longer pixel is worked out on each of its clocks
) (
  input  wire                  clk_i,
  input  wire                  first_band_i,  // the top band is about to be fetched
  input  wire                  draw_i,

  // To and from the board's scan-out.
  output life_bus::beam_t      beam_o,
  input  wire [1:0]            cells_i,  // the pixel's first cell, and its later ones

  // These hold still from first_band_i to the end of the frame.
  input  life_bus::view_t      view_i,
  input  wire                  plain_i,
  input  wire [2:0]            theme_i,
  input  wire [10:0]           step_i,
  input  wire [5:0]            inner_i,  // bits of a place that only a cell's inner pixels have
  input  wire                  borders_i,

  output life_bus::pixel_t     pixel_o,
  output life_bus::corner_t    place_o,
  input  wire                  cross_i,  // six clocks after pixel_o
  input  wire                  shape_i,
  input  wire                  beyond_i,
  output logic                 lit_o,    // eight clocks after it
  input  wire [3:0]            age_i,    // nine
  input  wire                  text_i,
  input  wire [3:0]            text_colour_i,

  output wire [23:0]           rgb_o
);

  localparam integer PHASE_BITS = life_pkg::index_bits(PIXEL_CLOCKS);

  logic [PHASE_BITS-1:0] phase_q;
  logic [10:1] drawing_q;
  logic [11:0] x_q, y_q;
  logic [1:0]  advance_q;

  wire next_pixel = PIXEL_CLOCKS == 1 || phase_q == PHASE_BITS'(PIXEL_CLOCKS - 1);

  // A line's flags are still needed until its last pixel is through.
  wire next_line = drawing_q[10] && !drawing_q[9];

  assign beam_o = {step_i, drawing_q[3:1], advance_q, next_line};

  wire [22:0] across, down;
  wire [1:0]  early_columns, columns, rows;

  life_beam_axis sideways (
    .clk_i, .corner_i(view_i.corner.x), .step_i, .board_i(view_i.size.x), .torus_i(view_i.torus),
    .restart_i(!draw_i), .next_i(next_pixel), .place_o(across), .on_board_o(early_columns)
  );
  life_beam_axis upright (
    .clk_i, .corner_i(view_i.corner.y), .step_i, .board_i(view_i.size.y), .torus_i(view_i.torus),
    .restart_i(first_band_i), .next_i(next_line), .place_o(down), .on_board_o(rows)
  );

  assign pixel_o = {y_q, x_q};
  assign place_o = {down, across};

  logic first_column_q, first_row_q;
  wire  first_column;

  wire several = step_i[10:7] != '0;

  always_ff @(posedge clk_i) begin
    drawing_q <= {drawing_q[9:1], draw_i};
    phase_q   <= draw_i && !next_pixel ? phase_q + 1'b1 : '0;
    x_q       <= draw_i ? x_q + 12'(next_pixel) : '0;
    if (next_line) y_q <= y_q + 1'b1;
    if (first_band_i) y_q <= '0;

    advance_q      <= next_pixel ? {several, !several && (across[5:0] & inner_i) == inner_i} : '0;
    first_column_q <= (across[5:0] & inner_i) == '0;
    first_row_q    <= (down[5:0] & inner_i) == '0;
  end

  life_delay #(.WIDTH(3), .CLOCKS(life_bus::PIXEL_LATENCY - 1)) flags (
    .clk_i, .value_i({early_columns, first_column_q}), .value_o({columns, first_column})
  );

  logic [5:0] colour_q;
  logic [3:0] board_colour_q;
  logic [1:0] cross_q, shape_q;
  logic beyond_q, outside_q, border_q, on_cell_q, was_lit_q;

  always_ff @(posedge clk_i) begin
    lit_o     <= (cells_i & columns) != '0 && rows != '0;
    beyond_q  <= beyond_i;
    outside_q <= columns == '0 || rows == '0 || beyond_q;
    border_q  <= borders_i && (first_column || first_row_q);
    cross_q   <= {cross_q[0], cross_i};
    shape_q   <= {shape_q[0], shape_i};

    was_lit_q <= lit_o;
    on_cell_q <= !(plain_i || cross_q[1] || outside_q || border_q || shape_q[1]);

    if (plain_i) board_colour_q <= lit_o ? life_pkg::COLOUR_WHITE : life_pkg::COLOUR_BLACK;
    else if (cross_q[1]) board_colour_q <= life_pkg::COLOUR_CURSOR;
    else if (outside_q) board_colour_q <= life_pkg::COLOUR_OUTSIDE;
    else if (border_q) board_colour_q <= life_pkg::COLOUR_BORDER;
    else board_colour_q <= lit_o ? life_pkg::COLOUR_CURSOR : life_pkg::COLOUR_GHOST;

    if (!drawing_q[9]) colour_q <= 6'(life_pkg::COLOUR_BLACK);
    else if (text_i) colour_q <= 6'(text_colour_i);
    else colour_q <= on_cell_q ? {1'b1, was_lit_q, age_i} : 6'(board_colour_q);
  end

  life_palette palette (.clk_i, .theme_i, .colour_i(colour_q), .rgb_o);

endmodule
