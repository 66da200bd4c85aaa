// life_video: from the cells and the status to a colour for each pixel (docs/spec/picture.md).
//
// Timing: the view and the settings hold still from 256 clocks into the frame, and the two
//         counts from two clocks after the first band is fetched.

module life_video #(
  parameter integer H_ACTIVE     = 1920,
  parameter integer V_ACTIVE     = 1080,
  parameter integer PIXEL_CLOCKS = 1,
  parameter integer TRAILS       = 1,
  parameter integer PATIENCE     = 128
) (
  input  wire                clk_i,
  input  wire                board_clk_i,  // the same clock: see life_clock_gate
  input  wire                rst_i,
  input  life_bus::slot_t    slot_i,
  input  life_bus::job_t     job_i,
  input  wire                frame_start_i,
  input  wire                draw_i,

  // To and from the board's scan-out.
  output life_bus::beam_t    beam_o,
  input  wire [1:0]          cells_i,
  input  life_bus::view_t    view_i,  // that the cells show

  input  life_pkg::cursor_t  cursor_i,
  input  life_regs::status_t status_i,
  input  wire                stepped_i,
  output wire [23:0]         rgb_o,

  // From and to the show.
  input  wire                new_group_i,
  output life_pkg::action_t  action_o
);

  // One clock under another name: see life_clock_gate.
  wire overlay_clk;

  life_regs::settings_t settings;

  assign settings = status_i.settings;

  // ---- Worked out once a frame

  logic [10:0] step_q;
  logic [5:0]  inner_q;
  logic [2:0]  theme_q;
  logic borders_q, cursor_q, help_q, status_line_q, question_q, has_rate_q;

  wire [3:0] step_bits = life_pkg::zoom_step_bits(view_i.zoom);
  wire       question  = status_i.asks_clear || status_i.asks_reseed;

  // Borders would take nearly half of a cell, and shimmer in a scaler as the view wanders.
  wire show_is_far = status_i.showing && view_i.zoom == life_pkg::ZOOM_FOUR;

  always_ff @(posedge board_clk_i) begin
    step_q        <= 11'd1 << step_bits;
    inner_q       <= 6'h3F << step_bits;
    borders_q     <= settings.borders && life_pkg::zoom_is_four_up(view_i.zoom) && !show_is_far;
    theme_q       <= status_i.theme;
    has_rate_q    <= settings.rate != '0 && !settings.fast_forward;
    cursor_q      <= cursor_i.shown;
    help_q        <= settings.help && !settings.plain;
    status_line_q <= (settings.status_line || question) && !settings.plain && !status_i.fade[5];
    question_q    <= question;
  end

  // ---- The board

  life_bus::corner_t place;
  life_bus::pixel_t  pixel;

  wire [3:0] age, text_colour;
  wire [1:0] crops;
  wire lit, on_cross, on_shape, beyond, on_text;

  life_picture #(.PIXEL_CLOCKS(PIXEL_CLOCKS)) picture (
    .clk_i, .first_band_i(slot_i.first_band), .draw_i, .beam_o, .cells_i, .view_i,
    .plain_i(settings.plain), .theme_i(theme_q), .step_i(step_q), .inner_i(inner_q),
    .borders_i(borders_q), .pixel_o(pixel), .place_o(place), .cross_i(cursor_q && on_cross),
    .shape_i(cursor_q && on_shape), .beyond_i(beyond), .lit_o(lit), .age_i(age), .text_i(on_text),
    .text_colour_i(text_colour), .rgb_o
  );

  generate
    if (TRAILS != 0) begin : g_trails
      wire [3:0] cell_age;
      wire [1:0] later_half;
      wire trails_clk, ages, action;

      logic wanted_q;

      always_ff @(posedge board_clk_i) begin
        wanted_q <= (settings.trails || status_i.showing) && !job_i.hidden &&
                    life_pkg::zoom_is_four_up(view_i.zoom);
      end

      assign age = ages && settings.trails ? cell_age : life_pkg::OLDEST;

      life_trails #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) trails (
        .clk_i(trails_clk), .forget_i(job_i.erase || rst_i), .first_band_i(slot_i.first_band),
        .wanted_i(wanted_q), .ages_o(ages), .stepped_i, .corner_i(view_i.corner), .inner_i(inner_q),
        .draw_i, .next_line_i(beam_o.next_line), .pixel_i(pixel), .place_i(place), .lit_i(lit),
        .age_o(cell_age), .action_o(action), .later_half_o(later_half)
      );
      life_action_meter #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .PATIENCE(PATIENCE)) meter (
        .clk_i(trails_clk), .restart_i(new_group_i), .action_i(action), .later_half_i(later_half),
        .meter_o(action_o)
      );
      life_clock_gate #(.LINGER(32)) gate (
        .clk_i, .rst_i, .clk_o(trails_clk),
        .needed_i(slot_i.first_band || job_i.erase || new_group_i || (ages && draw_i))
      );
    end else begin : g_no_trails
      wire unused = lit || stepped_i || new_group_i || {job_i, place} != '0;

      assign {age, action_o} = {life_pkg::OLDEST, 5'd0};
    end
  endgenerate

  // ---- What lies over it

  wire [1:0] beyond_each;
  wire       framed = settings.framed && view_i.torus;

  life_torus_window #(.PICTURE(H_ACTIVE)) torus_columns (
    .clk_i(overlay_clk), .framed_i(framed), .board_i(view_i.size.x), .zoom_i(view_i.zoom),
    .crops_o(crops[0]), .pixel_i(pixel.x), .beyond_o(beyond_each[0])
  );
  life_torus_window #(.PICTURE(V_ACTIVE)) torus_rows (
    .clk_i(overlay_clk), .framed_i(framed), .board_i(view_i.size.y), .zoom_i(view_i.zoom),
    .crops_o(crops[1]), .pixel_i(pixel.y), .beyond_o(beyond_each[1])
  );
  life_delay #(.CLOCKS(4)) beside_marks (
    .clk_i(overlay_clk), .value_i(beyond_each != '0), .value_o(beyond)
  );

  life_cursor_marks marks (
    .clk_i(overlay_clk), .cursor_i, .settings_i(settings),
    .pixel_i(pixel), .cell_i({place.y[21:6], place.x[21:6]}), .cross_o(on_cross), .shape_o(on_shape)
  );

  wire [7:0] write_address;
  wire [6:0] write_code;
  wire [3:0] write_colour;
  wire write, composing;

  localparam integer STATUS_COLUMNS = life_pkg::by_layout(H_ACTIVE, V_ACTIVE, 108, 72, 36);

  life_status_line #(.COLUMNS(STATUS_COLUMNS)) status_line (
    .clk_i(overlay_clk), .wipe_i(slot_i.opening), .start_i(slot_i.first_band), .busy_o(composing),
    .status_i, .has_rate_i(has_rate_q),
    .write_o(write), .address_o(write_address), .code_o(write_code), .colour_o(write_colour)
  );
  life_text #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .STATUS_COLUMNS(STATUS_COLUMNS)) text (
    .clk_i(overlay_clk), .help_i(help_q), .status_line_i(status_line_q), .question_i(question_q),
    .fade_i(status_i.fade[4:0]), .write_i(write), .write_address_i(write_address), .write_code_i(write_code),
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
              (crops != '0 && !settings.plain) ||
              (status_line_q && status_row < 12'(STATUS_HEIGHT)))
  );

`ifdef LIFE_ASSERT
  // The status line is complete before the beam comes to it.
  always @(posedge overlay_clk) begin
    if (draw_i && status_row == '0 && !slot_i.opening) assert (!composing);
  end
`endif

endmodule
