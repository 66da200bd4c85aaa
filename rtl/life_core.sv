// life_core: the whole Life machine. docs/spec/core.md is its contract; this file is its wiring.
//
//   commands --> registers, rule --> scheduler --job, slot, pass--+
//       |            ^                  ^                         v
//       +------> interaction -----------+--view, paint-------> board, on the --> video --> pins
//                                                              chip or in DDR3     ^
//   file ------> loader, and the soup --------words--------------^               status --> status_o

module life_core #(
  parameter integer XL       = 0,     // 1 keeps the board in DDR3: docs/spec/xl-core.md
  parameter integer WIDTH    = 2200,  // cells
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,   // cells a clock in each stage
  parameter integer STAGES   = 16,    // generations a pass
  parameter integer RULE     = life_pkg::CONWAY,  // of the fixed stages: 512 x survival + birth
  parameter integer TRAILS   = 1,     // 0 saves the memory for the cells' ages
  parameter integer H_FRONT  = 88,    // pixels
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,     // lines
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
  parameter integer PIXEL_CLOCKS = 1,
  parameter integer SYNC_HIGH  = 1,
  parameter integer FRAME_RATE = 60,  // a second
  parameter integer PATIENCE   = 128 * FRAME_RATE / 60  // frames
) (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         command_valid_i,
  input  wire  [7:0]  command_i,
  input  wire  [47:0] argument_i,

  input  wire         load_valid_i,
  output wire         load_ready_o,
  input  wire  [7:0]  load_byte_i,
  input  wire         load_end_i,
  input  wire  [1:0]  load_kind_i,

  output wire         save_valid_o,
  input  wire         save_ready_i,
  output wire         save_cell_o,

  output wire  [7:0]  red_o,
  output wire  [7:0]  green_o,
  output wire  [7:0]  blue_o,
  output wire         hsync_o,
  output wire         vsync_o,
  output wire         de_o,

  output life_regs::status_t status_o,
  output wire         stepping_o,

  // Only the XL core uses these.
  input  wire         ddr_busy_i,
  output wire         ddr_read_o,
  output wire         ddr_write_o,
  output wire  [28:0] ddr_address_o,
  output wire  [7:0]  ddr_burst_o,
  output wire  [63:0] ddr_write_data_o,
  input  wire         ddr_read_valid_i,
  input  wire  [63:0] ddr_read_data_i
);

  // The formulas of docs/spec/core.md, "Schedule". The guards only keep them defined until life_checks
  // has had its say. The XL core's passes keep to no schedule; it just looks once a line, but not in
  // the last, so that a pass is always counted in the frame that began it.
  localparam integer H_BLANK     = (H_FRONT + H_SYNC + H_BACK) * PIXEL_CLOCKS;
  localparam integer V_BLANK     = V_FRONT + V_SYNC + V_BACK;
  localparam integer LINE        = H_BLANK + H_ACTIVE * PIXEL_CLOCKS;
  localparam integer LINES       = V_BLANK + V_ACTIVE;
  localparam integer WORDS       = LANES < 1 || LANES > WIDTH ? 1 : WIDTH / LANES;
  localparam integer HALO_WORDS  = LANES < 1 || 2 * STAGES <= LANES ? 1 :
                                   2 * ((STAGES + LANES - 1) / LANES);
  localparam integer PASS_CLOCKS = (WORDS + HALO_WORDS) * (HEIGHT + 2 * STAGES) + 4 * STAGES + 160;
  localparam integer FREE_CLOCKS = LINE >= 2 * WORDS + 48 ? LINE - 2 * WORDS : LINE;
  localparam integer SLOT_LINES  = XL != 0 ? 1 : (PASS_CLOCKS + FREE_CLOCKS - 1) / FREE_CLOCKS;
  localparam integer SLOTS       = XL != 0 ? LINES - 1 : LINES / SLOT_LINES;
  localparam integer VBLANK_SLOTS = (V_BLANK - 1) / SLOT_LINES;
  localparam integer PEN_SLOTS   = (1024 + SLOT_LINES * LINE - 1) / (SLOT_LINES * LINE);
  localparam integer PEN_CLOCKS  = XL != 0 ? LINE * LINES : PEN_SLOTS * SLOT_LINES * LINE;
  localparam integer SEEDING_FRAMES = XL != 0 ? 0 : (WIDTH * HEIGHT + 512) / (LINE * LINES) + 1;

  life_checks #(
    .XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .PATIENCE(PATIENCE),
    .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .H_BLANK(H_BLANK), .LINE(LINE), .LINES(LINES),
    .SLOTS(SLOTS), .VBLANK_SLOTS(VBLANK_SLOTS), .PEN_SLOTS(PEN_SLOTS), .FRAME_RATE(FRAME_RATE),
    .PIXEL_CLOCKS(PIXEL_CLOCKS), .RULE(RULE)
  ) checks ();

  // One clock under several names: see life_clock_gate.
  wire control_clk, job_clk, board_clk, engine_clk;

  // Between the blocks. Each is named in its package, with the block that drives it.
  life_regs::settings_t settings;
  life_pkg::raster_t    raster;
  life_pkg::controls_t  controls;
  life_pkg::rule_t      rule;
  life_pkg::user_t      user;
  life_pkg::show_t      show;
  life_pkg::action_t    action;
  life_pkg::cursor_t    cursor;
  life_pkg::plan_t      plan;
  life_bus::job_t       job;
  life_bus::slot_t      slot;
  life_bus::pass_t      pass;
  life_bus::load_t      file;
  life_bus::table_t     table_write;
  life_bus::paint_t     paint;
  life_bus::reply_t     reply;
  life_bus::view_t      view, shown_view;
  life_bus::counts_t    shown_counts;
  life_bus::box_t       box;
  life_bus::pictures_t  pictures;
  life_bus::beam_t      beam;

  // ---- What the user wants. The reset would be the longest wire, so each block copies it.

  wire [life_regs::OP_LAST:1]   given;
  wire [life_regs::BUTTONS-1:0] acts;
  wire [511:0] rule_table;
  wire [47:0]  argument, board_generation;
  wire [3:0]   speed;
  wire restart_given, applies, pause, file_rewinds, stepped;

  life_commands #(.XL(XL)) commands (
    .clk_i(control_clk), .valid_i(command_valid_i && !rst_i), .command_i, .argument_i,
    .given_o(given), .restart_o(restart_given), .argument_o(argument)
  );

  life_controls #(.XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT)) registers (
    .clk_i(control_clk), .rst_i, .given_i(given), .restart_given_i(restart_given),
    .argument_i(argument), .applies_i(applies), .plan_i(plan), .user_i(user), .acts_i(acts),
    .file_i(file), .empty_i(box.empty), .pause_i(pause), .speed_i(speed),
    .settings_o(settings), .controls_o(controls)
  );

  life_rule #(.RULE(RULE)) rule_register (
    .clk_i(control_clk), .rst_i, .given_i(given), .argument_i(argument[35:0]), .applies_i(applies),
    .plan_i(plan), .file_i(file), .rule_o(rule), .table_o(rule_table)
  );

  life_interaction #(
    .XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .PATIENCE(PATIENCE),
    .TICKS(FRAME_RATE == 30 ? 2 : 1), .PEN_CELLS((PEN_CLOCKS - 512) / life_pkg::VISIT_CLOCKS)
  ) interaction (
    .clk_i(control_clk), .rst_i, .given_i(given), .argument_i(argument[life_regs::BUTTONS-1:0]),
    .applies_i(applies), .plan_i(plan), .settings_i(settings), .controls_i(controls), .reply_i(reply),
    .box_i(box), .conway_i(rule.conway), .stepped_i(stepped), .population_i(status_o.population[23:0]),
    .action_i(action), .user_o(user), .acts_o(acts), .show_o(show),
    .view_o(view), .cursor_o(cursor), .paint_o(paint)
  );

  // ---- What each frame does

  life_scheduler #(
    .XL(XL), .STAGES(STAGES), .FRAME_RATE(FRAME_RATE), .SEEDING_FRAMES(SEEDING_FRAMES),
    .SLOT_LINES(SLOT_LINES), .SLOTS(SLOTS), .VBLANK_SLOTS(VBLANK_SLOTS), .PEN_SLOTS(PEN_SLOTS)
  ) scheduler (
    .clk_i, .control_clk_i(control_clk), .rst_i, .raster_i(raster),
    .settings_i(settings), .controls_i(controls), .rule_i(rule), .user_i(user),
    .file_offered_i(load_valid_i), .file_rewinds_i(file_rewinds), .file_i(file), .reply_i(reply),
    .applies_o(applies), .plan_o(plan), .pause_o(pause), .speed_o(speed),
    .generation_o(board_generation), .job_o(job), .pass_o(pass), .slot_o(slot)
  );

  // ---- What writes a board

  wire soup_valid, file_valid, takes_soup, board_rst;
  wire [LANES-1:0] soup_cells, file_cells;

  life_copy board_reset (.clk_i(control_clk), .value_i(rst_i), .value_o(board_rst));
  life_copy word_source (.clk_i(job_clk), .value_i(plan.seeding), .value_o(takes_soup));

  wire             word_valid = soup_valid || file_valid;
  wire [LANES-1:0] word_cells = takes_soup ? soup_cells : file_cells;

  life_soup #(.LANES(LANES)) soup (
    .clk_i(job_clk), .run_i(plan.seeding && !plan.soup_starts), .seed_i(settings.seed),
    .density_i(settings.density), .showpiece_i(show.showpiece), .size_i(controls.size),
    .room_i(reply.room), .valid_o(soup_valid), .cells_o(soup_cells)
  );

  life_loader #(.XL(XL), .LANES(LANES)) loader (
    .clk_i(job_clk), .run_i(plan.loading), .chosen_size_i(controls.chosen_size),
    .valid_i(load_valid_i), .ready_o(load_ready_o), .byte_i(load_byte_i), .end_i(load_end_i),
    .kind_i(load_kind_i), .rewind_o(file_rewinds), .room_i(reply.room), .full_i(reply.full),
    .word_valid_o(file_valid), .word_cells_o(file_cells), .result_o(file)
  );

  life_table_filler filler (
    .clk_i(engine_clk), .rst_i(board_rst), .start_i(reply.fill_table), .rule_i(rule),
    .table_i(rule_table), .write_o(table_write)
  );

  // ---- The board

  life_bus::ddr_request_t ddr_request;
  life_bus::ddr_reply_t   ddr_reply;

  wire [1:0] lit;

  assign ddr_reply = {ddr_busy_i, ddr_read_valid_i, ddr_read_data_i};
  assign {ddr_read_o, ddr_write_o, ddr_address_o, ddr_burst_o, ddr_write_data_o} = ddr_request;

  generate
    if (XL != 0) begin : g_xl
      life_in_ddr #(.STAGES(STAGES), .RULE(RULE), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) board (
        .clk_i, .control_clk_i(control_clk), .job_clk_i(job_clk), .board_clk_i(board_clk),
        .engine_clk_i(engine_clk), .rst_i(board_rst),
        .slot_i(slot), .pass_i(pass), .job_i(job), .table_i(table_write), .paint_i(paint),
        .reply_o(reply), .word_valid_i(word_valid), .word_cells_i(word_cells),
        .file_size_i(file.size), .save_valid_o, .save_ready_i, .save_cell_o,
        .view_i(view), .steered_i(user.steered), .generation_i(board_generation),
        .shown_view_o(shown_view), .shown_counts_o(shown_counts), .pictures_o(pictures), .box_o(box),
        .beam_i(beam), .lit_o(lit), .ddr_o(ddr_request), .ddr_i(ddr_reply)
      );
    end else if (VBLANK_SLOTS >= 1 && LANES >= 1) begin : g_on_chip
      life_on_chip #(
        .HEIGHT(HEIGHT), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .LANES(LANES), .STAGES(STAGES),
        .RULE(RULE), .BAND_LINES(SLOT_LINES)
      ) board (
        .clk_i, .control_clk_i(control_clk), .job_clk_i(job_clk), .board_clk_i(board_clk),
        .engine_clk_i(engine_clk), .rst_i(board_rst),
        .slot_i(slot), .pass_i(pass), .job_i(job), .table_i(table_write), .paint_i(paint),
        .reply_o(reply), .word_valid_i(word_valid), .word_cells_i(word_cells),
        .file_size_i(file.size), .save_valid_o, .save_ready_i, .save_cell_o,
        .view_i(view), .steered_i(user.steered), .generation_i(board_generation),
        .shown_view_o(shown_view), .shown_counts_o(shown_counts), .pictures_o(pictures), .box_o(box),
        .beam_i(beam), .lit_o(lit), .ddr_o(ddr_request), .ddr_i(ddr_reply)
      );
    end
  endgenerate

  // ---- What comes out

  wire draw;

  assign stepping_o = slot.stepping;

  life_status status (
    .clk_i(board_clk), .rst_i, .slot_i(slot), .settings_i(settings), .controls_i(controls),
    .rule_i(rule), .user_i(user), .show_i(show), .plan_i(plan), .speed_i(speed), .zoom_i(view.zoom),
    .generation_i(board_generation), .shown_view_i(shown_view), .shown_counts_i(shown_counts),
    .pictures_i(pictures), .status_o, .stepped_o(stepped)
  );

  life_raster #(
    .H_FRONT(H_FRONT * PIXEL_CLOCKS), .H_SYNC(H_SYNC * PIXEL_CLOCKS),
    .H_BACK(H_BACK * PIXEL_CLOCKS), .H_ACTIVE(H_ACTIVE * PIXEL_CLOCKS),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .SYNC_HIGH(SYNC_HIGH), .LEAD(life_bus::PICTURE_LATENCY)
  ) timing (
    .clk_i, .rst_i, .hsync_o, .vsync_o, .de_o, .draw_o(draw), .line_start_o(raster.line_start),
    .frame_start_o(raster.frame_start), .boundary_o(raster.boundary)
  );

  life_video #(
    .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .PIXEL_CLOCKS(PIXEL_CLOCKS),
    .TRAILS(XL != 0 ? 0 : TRAILS), .PATIENCE(PATIENCE)
  ) video (
    .clk_i, .board_clk_i(board_clk), .rst_i, .slot_i(slot), .job_i(job),
    .frame_start_i(raster.frame_start), .draw_i(draw), .beam_o(beam), .cells_i(lit), .view_i(shown_view),
    .cursor_i(cursor), .status_i(status_o), .stepped_i(stepped), .rgb_o({red_o, green_o, blue_o}),
    .new_group_i(user.new_group), .action_o(action)
  );

  // ---- When each part has work

  // Without the pen, the boundary's work is done in the 512 clocks that PEN_CELLS leaves for it.
  life_clock_gate #(.LINGER(512)) control_gate (
    .clk_i, .rst_i, .clk_o(control_clk),
    .needed_i(command_valid_i || raster.frame_start || slot.launch ||
              (slot.opening && (plan.pen_works || XL != 0)) || (XL != 0 && paint.stroke_left))
  );
  life_clock_gate job_gate (.clk_i, .rst_i, .clk_o(job_clk), .needed_i(plan.hidden || plan.saving));
  life_clock_gate board_gate (
    .clk_i, .rst_i, .clk_o(board_clk),
    .needed_i(slot.opening || slot.fetch || slot.passing || reply.awake)
  );
  life_clock_gate engine_gate (
    .clk_i, .rst_i, .clk_o(engine_clk),
    .needed_i((XL != 0 ? slot.stepping : slot.passing) || reply.fill_table || table_write.busy)
  );

endmodule
