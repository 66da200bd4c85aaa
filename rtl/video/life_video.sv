// life_video: from the store and the status to a colour for each pixel (docs/picture.md).
//
// Timing: the view and the settings hold still from 256 clocks into the frame, and the two
//         counts from the clock after first_band_i.
`default_nettype none

module life_video #(
  parameter integer WIDTH        = 2200,
  parameter integer HEIGHT       = 1125,
  parameter integer LANES        = 200,
  parameter integer WORDS        = 11,  // in a row
  parameter integer BAND_LINES   = 7,
  parameter integer ADDRESS_BITS = 14,
  parameter integer H_ACTIVE     = 1920,
  parameter integer V_ACTIVE     = 1080
) (
  input  wire                    clk_i,
  input  wire                    store_clk_i,
  input  wire                    rst_i,
  input  wire                    opening_i,
  input  wire                    fetch_i,
  input  wire                    first_band_i,
  input  wire                    draw_i,
  output wire                    fetching_o,

  output wire                    read_o,
  output wire [ADDRESS_BITS-1:0] address_o,
  input  wire                    read_valid_i,
  input  wire [LANES-1:0]        read_cells_i,

  input  wire [45:0]             corner_i,  // {y, x}, like all the pairs here
  input  wire [2:0]              zoom_i,
  input  wire                    torus_i,
  input  wire                    hidden_i,
  input  wire                    inverted_i,
  input  wire                    plain_i,
  input  wire [2:0]              theme_i,
  input  wire                    borders_i,
  input  wire                    status_line_i,
  input  wire                    help_i,

  input  wire                    cursor_shown_i,
  input  wire [23:0]             cursor_i,
  input  wire [31:0]             cursor_cell_i,
  input  wire [2:0]              tool_i,
  input  wire [2:0]              brush_i,
  input  wire [2:0]              orientation_i,

  input  wire [1:0]              activity_i,
  input  wire [1:0]              mode_i,
  input  wire [3:0]              speed_i,
  input  wire                    fast_forward_i,
  input  wire                    showing_i,
  input  wire                    asks_clear_i,
  input  wire                    asks_reseed_i,
  input  wire [2:0]              fault_i,
  input  wire [47:0]             generation_i,
  input  wire [28:0]             population_i,
  input  wire [2:0]              family_i,
  input  wire [233:0]            letters_i,

  output wire [23:0]             colour_o
);

  localparam integer WORD_BITS = life_pkg::index_bits(WORDS);
  localparam integer LANE_BITS = life_pkg::index_bits(LANES);

  // One clock under another name: see life_clock_gate.
  wire overlay_clk;

  // ---- Worked out once a frame

  logic [7:0] step_q;
  logic [5:0] inner_q;
  logic borders_q, cursor_q, help_q, status_line_q;

  always_ff @(posedge store_clk_i) begin
    step_q        <= 8'd128 >> zoom_i;
    inner_q       <= 6'(8'hFF << ~zoom_i);
    borders_q     <= borders_i && zoom_i > life_pkg::ZOOM_TWO;
    cursor_q      <= cursor_shown_i;
    help_q        <= help_i && !plain_i;
    status_line_q <= (status_line_i || asks_clear_i || asks_reseed_i) && !plain_i;
  end

  wire [WORD_BITS-1:0] first_word;
  wire [LANE_BITS-1:0] first_lane;
  wire                 unused_tag;

  life_column_finder #(
    .WORDS(WORDS), .LANES(LANES), .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS)
  ) first_column (
    .clk_i(store_clk_i), .column_i(corner_i[22:6]), .tag_i(1'b0),
    .word_o(first_word), .lane_o(first_lane), .tag_o(unused_tag)
  );

  // ---- The board

  wire [LANES-1:0] line_cells;
  wire [31:0]      beam_cell;
  wire [23:0]      pixel;
  wire [3:0]       text_ink;
  wire line_valid, on_cross, on_shape, on_text;

  life_fetch #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .BAND_LINES(BAND_LINES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) fetch (
    .clk_i(store_clk_i), .stop_i(opening_i), .start_i(fetch_i), .first_i(first_band_i), .inverted_i,
    .busy_o(fetching_o), .corner_i(corner_i[45:23]), .step_i(step_q), .torus_i, .hidden_i,
    .read_o, .address_o, .read_valid_i, .read_cells_i, .valid_o(line_valid), .cells_o(line_cells)
  );

  life_picture #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .WORDS(WORDS), .BAND_LINES(BAND_LINES),
    .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS)
  ) picture (
    .clk_i, .first_band_i, .draw_i, .valid_i(line_valid), .cells_i(line_cells),
    .corner_i, .step_i(step_q), .first_word_i(first_word), .first_lane_i(first_lane), .torus_i,
    .plain_i, .theme_i, .inner_i(inner_q), .borders_i(borders_q),
    .pixel_o(pixel), .cell_o(beam_cell), .cross_i(cursor_q && on_cross),
    .shape_i(cursor_q && on_shape), .text_i(on_text), .text_ink_i(text_ink), .colour_o
  );

  // ---- What lies over it

  life_cursor_marks marks (
    .clk_i(overlay_clk), .cursor_i, .cursor_cell_i, .tool_i, .brush_i, .orientation_i,
    .pixel_i(pixel), .cell_i(beam_cell), .cross_o(on_cross), .shape_o(on_shape)
  );

  wire [95:0] piece_text;
  wire [6:0]  piece_column, write_column, write_code;
  wire [3:0]  piece, piece_ink, write_ink;
  wire write, composing;

  life_status_words words (
    .clk_i(overlay_clk), .piece_i(piece), .activity_i, .mode_i, .speed_i, .fast_forward_i, .showing_i,
    .zoom_i, .tool_i, .brush_i, .asks_clear_i, .asks_reseed_i, .fault_i,
    .text_o(piece_text), .column_o(piece_column), .ink_o(piece_ink)
  );
  life_status_line status_line (
    .clk_i(overlay_clk), .wipe_i(opening_i), .start_i(first_band_i), .busy_o(composing),
    .piece_o(piece), .text_i(piece_text), .column_i(piece_column), .ink_i(piece_ink),
    .generation_i, .population_i, .family_i, .letters_i,
    .write_o(write), .column_o(write_column), .code_o(write_code), .ink_o(write_ink)
  );
  life_text #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) text (
    .clk_i(overlay_clk), .help_i(help_q), .status_line_i(status_line_q), .write_i(write),
    .write_column_i(write_column), .write_code_i(write_code), .write_ink_i(write_ink),
    .pixel_i(pixel), .covers_o(on_text), .ink_o(text_ink)
  );

  // ---- When the overlays have work

  localparam integer STATUS_TOP = life_pkg::status_top(V_ACTIVE);

  wire [11:0] status_row = pixel[23:12] - 12'(STATUS_TOP);

  life_clock_gate overlay_gate (
    .clk_i, .rst_i, .clk_o(overlay_clk),
    .needed_i(opening_i || first_band_i || composing || help_q || cursor_q ||
              (status_line_q && status_row < 12'd32))
  );

endmodule

`default_nettype wire
