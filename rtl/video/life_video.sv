// life_video: from the cells and the status to a colour for each pixel (docs/picture.md).
//
// Timing: the view and the settings hold still from 256 clocks into the frame, and the two
//         counts from two clocks after first_band_i.
`default_nettype none

module life_video #(
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire          clk_i,
  input  wire          store_clk_i,
  input  wire          rst_i,
  input  wire          opening_i,
  input  wire          first_band_i,
  input  wire          draw_i,

  // To and from the board's scan-out: see life_picture.
  output logic [10:0]  step_o,
  output wire  [3:1]   drawing_o,
  output wire  [1:0]   advance_o,
  output wire          next_line_o,
  input  wire  [1:0]   cells_i,

  // What the cells show.
  input  wire  [45:0]  corner_i,  // {y, x}, like all the pairs here
  input  wire  [3:0]   shown_zoom_i,
  input  wire  [29:0]  size_i,
  input  wire          torus_i,

  input  wire          plain_i,
  input  wire  [2:0]   theme_i,
  input  wire          borders_i,
  input  wire          status_line_i,
  input  wire          help_i,

  input  wire          cursor_shown_i,
  input  wire  [23:0]  cursor_i,
  input  wire  [31:0]  cursor_cell_i,
  input  wire  [2:0]   tool_i,
  input  wire  [2:0]   brush_i,
  input  wire  [2:0]   orientation_i,

  input  wire  [1:0]   activity_i,
  input  wire  [1:0]   mode_i,
  input  wire  [3:0]   speed_i,
  input  wire  [15:0]  rate_i,
  input  wire          fast_forward_i,
  input  wire  [3:0]   zoom_i,
  input  wire          showing_i,
  input  wire          asks_clear_i,
  input  wire          asks_reseed_i,
  input  wire  [2:0]   fault_i,
  input  wire  [1:0]   edges_i,
  input  wire  [47:0]  generation_i,
  input  wire  [28:0]  population_i,
  input  wire  [2:0]   family_i,
  input  wire  [233:0] letters_i,

  output wire  [23:0]  colour_o
);

  // One clock under another name: see life_clock_gate.
  wire overlay_clk;

  // ---- Worked out once a frame

  logic [5:0] inner_q;
  logic borders_q, cursor_q, help_q, status_line_q, has_rate_q;

  wire [3:0] step_bits = life_pkg::zoom_step_bits(shown_zoom_i);

  always_ff @(posedge store_clk_i) begin
    step_o        <= 11'd1 << step_bits;
    inner_q       <= 6'h3F << step_bits;
    borders_q     <= borders_i && $signed(shown_zoom_i) > $signed(life_pkg::ZOOM_TWO);
    has_rate_q    <= rate_i != '0 && !fast_forward_i;
    cursor_q      <= cursor_shown_i;
    help_q        <= help_i && !plain_i;
    status_line_q <= (status_line_i || asks_clear_i || asks_reseed_i) && !plain_i;
  end

  // ---- The board

  wire [31:0] beam_cell;
  wire [23:0] pixel;
  wire [3:0]  text_ink;
  wire on_cross, on_shape, on_text;

  life_picture picture (
    .clk_i, .first_band_i, .draw_i, .drawing_o, .advance_o, .next_line_o, .cells_i,
    .corner_i, .size_i, .step_i(step_o), .torus_i,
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
    .has_rate_i(has_rate_q), .zoom_i, .tool_i, .brush_i, .asks_clear_i, .asks_reseed_i, .fault_i,
    .edges_i,
    .text_o(piece_text), .column_o(piece_column), .ink_o(piece_ink)
  );
  life_status_line status_line (
    .clk_i(overlay_clk), .wipe_i(opening_i), .start_i(first_band_i), .busy_o(composing),
    .piece_o(piece), .text_i(piece_text), .column_i(piece_column), .ink_i(piece_ink),
    .generation_i, .population_i, .has_rate_i(has_rate_q), .rate_i, .family_i, .letters_i,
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
