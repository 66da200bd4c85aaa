// life_video: from the cells and the status to a colour for each pixel (docs/spec/picture.md).
//
// Timing: the view and the settings hold still from 256 clocks into the frame, and the two
//         counts from two clocks after the first band is fetched.

module life_video #(
  parameter integer H_ACTIVE     = 1920,
  parameter integer V_ACTIVE     = 1080,
  parameter integer PIXEL_CLOCKS = 1
) (
  input  wire                clk_i,
  input  wire                board_clk_i,  // the same clock: see life_clock_gate
  input  wire                rst_i,
  input  life_bus::slot_t    slot_i,
  input  wire                frame_start_i,
  input  wire                draw_i,

  // To and from the board's scan-out.
  output life_bus::beam_t    beam_o,
  input  wire [1:0]          cells_i,
  input  life_bus::view_t    view_i,  // that the cells show

  input  life_pkg::cursor_t  cursor_i,
  input  life_regs::status_t status_i,
  output wire [23:0]         rgb_o
);

  // One clock under another name: see life_clock_gate.
  wire overlay_clk;

  life_regs::settings_t settings;

  assign settings = status_i.settings;

  // ---- Worked out once a frame

  logic [10:0] step_q;
  logic [5:0]  inner_q;
  logic borders_q, cursor_q, help_q, status_line_q, question_q, has_rate_q;

  wire [3:0] step_bits = life_pkg::zoom_step_bits(view_i.zoom);
  wire       question  = status_i.asks_clear || status_i.asks_reseed;

  always_ff @(posedge board_clk_i) begin
    step_q        <= 11'd1 << step_bits;
    inner_q       <= 6'h3F << step_bits;
    borders_q     <= settings.borders && $signed(view_i.zoom) > $signed(life_pkg::ZOOM_TWO);
    has_rate_q    <= settings.rate != '0 && !settings.fast_forward;
    cursor_q      <= cursor_i.shown;
    help_q        <= settings.help && !settings.plain;
    status_line_q <= (settings.status_line || question) && !settings.plain;
    question_q    <= question;
  end

  // ---- The board

  life_bus::cell_t  beam_cell;
  life_bus::pixel_t pixel;

  wire [3:0] text_colour;
  wire on_cross, on_shape, on_text;

  life_picture #(.PIXEL_CLOCKS(PIXEL_CLOCKS)) picture (
    .clk_i, .board_clk_i, .first_band_i(slot_i.first_band), .draw_i, .beam_o, .cells_i,
    .view_i, .settings_i(settings), .step_i(step_q), .inner_i(inner_q), .borders_i(borders_q),
    .pixel_o(pixel), .cell_o(beam_cell), .cross_i(cursor_q && on_cross),
    .shape_i(cursor_q && on_shape), .text_i(on_text), .text_colour_i(text_colour), .rgb_o
  );

  // ---- What lies over it

  life_cursor_marks marks (
    .clk_i(overlay_clk), .cursor_i, .settings_i(settings),
    .pixel_i(pixel), .cell_i(beam_cell), .cross_o(on_cross), .shape_o(on_shape)
  );

  wire [7:0] write_address;
  wire [6:0] write_code;
  wire [3:0] write_colour;
  wire write, composing;

  life_status_line #(.COLUMNS(life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 108, 72, 36))) status_line (
    .clk_i(overlay_clk), .wipe_i(slot_i.opening), .start_i(slot_i.first_band), .busy_o(composing),
    .status_i, .has_rate_i(has_rate_q),
    .write_o(write), .address_o(write_address), .code_o(write_code), .colour_o(write_colour)
  );
  life_text #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) text (
    .clk_i(overlay_clk), .help_i(help_q), .status_line_i(status_line_q), .question_i(question_q),
    .write_i(write), .write_address_i(write_address), .write_code_i(write_code),
    .write_colour_i(write_colour), .pixel_i(pixel), .covers_o(on_text), .colour_o(text_colour)
  );

  // ---- When the overlays have work

  localparam integer STATUS_TOP    = life_pkg::status_top(H_ACTIVE, V_ACTIVE);
  localparam integer STATUS_HEIGHT = life_pkg::status_height(H_ACTIVE, V_ACTIVE);

  wire [11:0] status_row = pixel.y - 12'(STATUS_TOP);

  // The status line is wiped in the frame's first 256 clocks.
  life_clock_gate #(.LINGER(512)) overlay_gate (
    .clk_i, .rst_i, .clk_o(overlay_clk),
    .needed_i(frame_start_i || slot_i.first_band || composing || help_q || cursor_q ||
              (status_line_q && status_row < 12'(STATUS_HEIGHT)))
  );

`ifdef LIFE_ASSERT
  // The status line is complete before the beam comes to it.
  always @(posedge overlay_clk) begin
    if (draw_i && status_row == '0 && !slot_i.opening) assert (!composing);
  end
`endif

endmodule
