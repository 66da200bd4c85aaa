// life_core: the whole Life machine. docs/core.md is its contract; this file is its wiring.
//
//   commands --> controls, options, rule --> sequencer, pacer, slots
//        +-----> interaction: buttons, show, view, pen --+    |
//                                                        v    v
//   file --> loader, and the soup --> life_on_chip, or with XL life_in_ddr --> video
`default_nettype none

module life_core #(
  parameter integer XL       = 0,     // 1 keeps the board in DDR3: docs/xl-core.md
  parameter integer WIDTH    = 2200,  // cells
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,   // cells a clock in each stage
  parameter integer STAGES   = 16,    // generations a pass
  parameter integer H_FRONT  = 88,    // clocks
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,     // lines
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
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

  output wire  [1:0]  activity_o,
  output wire  [1:0]  mode_o,
  output wire  [3:0]  speed_o,
  output wire         fast_forward_o,
  output wire  [3:0]  zoom_o,
  output wire  [2:0]  theme_o,
  output wire         borders_o,
  output wire         status_line_o,
  output wire         help_o,
  output wire         show_o,
  output wire         showing_o,
  output wire  [2:0]  tool_o,
  output wire  [2:0]  brush_o,
  output wire  [2:0]  orientation_o,
  output wire  [2:0]  family_o,
  output wire [233:0] letters_o,
  output wire  [8:0]  birth_o,
  output wire  [8:0]  survival_o,
  output wire         torus_o,
  output wire         open_edges_o,
  output wire         drawn_on_o,
  output wire         pen_works_o,
  output logic        widened_o,
  output logic        loaded_blank_o,
  output wire  [2:0]  fault_o,
  output logic [47:0] generation_o,
  output logic [28:0] population_o,
  output wire  [47:0] board_generation_o,
  output wire  [14:0] board_width_o,
  output wire  [14:0] board_height_o,
  output wire         stepping_o,

  // The rest is for the XL core.
  output wire  [15:0] rate_o,
  output wire         waiting_o,
  output wire  [7:0]  pictures_begun_o,
  output wire  [8:0]  picture_shown_o,
  output wire         picture_late_o,
  output wire  [45:0] shown_corner_o,
  output wire  [3:0]  shown_zoom_o,

  input  wire         ddr_busy_i,
  output wire         ddr_read_o,
  output wire         ddr_write_o,
  output wire  [28:0] ddr_address_o,
  output wire  [7:0]  ddr_burst_o,
  output wire  [63:0] ddr_write_data_o,
  input  wire         ddr_read_valid_i,
  input  wire  [63:0] ddr_read_data_i
);

  // The formulas of docs/core.md, "Schedule". The guards only keep them defined until life_checks
  // has had its say. The XL core's passes keep to no schedule; it just looks once a line, but not in
  // the last, so that a pass is always counted in the frame that began it.
  localparam integer H_BLANK     = H_FRONT + H_SYNC + H_BACK;
  localparam integer V_BLANK     = V_FRONT + V_SYNC + V_BACK;
  localparam integer LINE        = H_BLANK + H_ACTIVE;
  localparam integer LINES       = V_BLANK + V_ACTIVE;
  localparam integer WORDS       = LANES < 1 || LANES > WIDTH ? 1 : WIDTH / LANES;
  localparam integer HALO_WORDS  = LANES < 1 || 2 * STAGES <= LANES ? 1 :
                                   2 * ((STAGES + LANES - 1) / LANES);
  localparam integer PASS_CLOCKS = (WORDS + HALO_WORDS) * (HEIGHT + 2 * STAGES) + 4 * STAGES + 160;
  localparam integer FREE_CLOCKS = LINE >= 2 * WORDS + 48 ? LINE - 2 * WORDS : LINE;
  localparam integer SLOT_LINES  = XL != 0 ? 1 : (PASS_CLOCKS + FREE_CLOCKS - 1) / FREE_CLOCKS;
  localparam integer SLOTS       = XL != 0 ? LINES - 1 : LINES / SLOT_LINES;
  localparam integer BLANK_SLOTS = (V_BLANK - 1) / SLOT_LINES;
  localparam integer PEN_SLOTS   = (1024 + SLOT_LINES * LINE - 1) / (SLOT_LINES * LINE);
  localparam integer PEN_CLOCKS  = XL != 0 ? LINE * LINES : PEN_SLOTS * SLOT_LINES * LINE;

  life_checks #(
    .XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .PATIENCE(PATIENCE),
    .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .H_BLANK(H_BLANK), .LINE(LINE), .LINES(LINES),
    .BLANK_SLOTS(BLANK_SLOTS), .PEN_SLOTS(PEN_SLOTS), .FRAME_RATE(FRAME_RATE)
  ) checks ();

  // One clock under several names: see life_clock_gate.
  wire control_clk, job_clk, board_clk, engine_clk;

  // The reset would be the longest wire, so each region has a copy. It is a clock late, as are the
  // commands and the beam's pulses that the region hears.
  wire settings_rst, rule_rst, schedule_rst, board_rst;

  life_copy settings_reset (.clk_i(control_clk), .value_i(rst_i), .value_o(settings_rst));
  life_copy rule_reset (.clk_i(control_clk), .value_i(rst_i), .value_o(rule_rst));
  life_copy schedule_reset (.clk_i(control_clk), .value_i(rst_i), .value_o(schedule_rst));
  life_copy board_reset (.clk_i(control_clk), .value_i(rst_i), .value_o(board_rst));

  // The bundles to and from the board.
  life_bus::slot_t        slot;
  life_bus::pass_t        pass;
  life_bus::job_t         job;
  life_bus::table_t       table_write;
  life_bus::paint_t       paint;
  life_bus::reply_t       reply;
  life_bus::view_t        view, shown_view;
  life_bus::counts_t      shown_counts;
  life_bus::pictures_t    pictures;
  life_bus::beam_t        beam;
  life_bus::ddr_request_t ddr_request;
  life_bus::ddr_reply_t   ddr_reply;
  life_bus::load_t        file;

  // ---- The beam

  wire draw, line_start, frame_start, boundary;

  life_raster #(
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .LEAD(life_pkg::PICTURE_LATENCY)
  ) raster (
    .clk_i, .rst_i, .hsync_o, .vsync_o, .de_o, .draw_o(draw),
    .line_start_o(line_start), .frame_start_o(frame_start), .boundary_o(boundary)
  );

  // ---- What the user wants

  wire [life_pkg::OP_LAST:1]   given;
  wire [life_pkg::BUTTONS-1:0] acts;
  wire commanded, restart_given, applies, apply, act;
  wire pause, button_clears, next_soup, clear, reseed, soup_starts, restart, save;
  wire plain, restoring, reset_held, new_rule, conway;
  wire load_ended, load_succeeded, load_spoiled, resized;
  wire [3:0]   asked_speed;
  wire [8:0]   density;
  wire [31:0]  seed;
  wire [29:0]  chosen_size, size;
  wire [47:0]  argument, goal;
  wire [511:0] rule_table;

  life_commands #(.LAST_KNOWN(XL != 0 ? life_pkg::OP_LAST : life_pkg::OP_RESTORING)) commands (
    .clk_i, .valid_i(command_valid_i && !rst_i), .command_i, .argument_i,
    .valid_o(commanded), .given_o(given), .restart_o(restart_given), .argument_o(argument)
  );

  life_copy settings_turn (.clk_i(control_clk), .value_i(applies), .value_o(apply));

  logic loaded_blank_q;

  always_ff @(posedge control_clk) begin
    loaded_blank_q <= load_succeeded && file.empty && !restoring;
    if (apply && load_ended) {widened_o, loaded_blank_o} <= {load_succeeded && file.widened, loaded_blank_q};
    if (settings_rst) {widened_o, loaded_blank_o} <= '0;
  end

  life_controls controls (
    .clk_i(control_clk), .rst_i(settings_rst),
    .given_i(given), .restart_given_i(restart_given), .acts_i(acts), .argument_i(argument),
    .apply_i(apply), .act_i(act), .pause_i(pause), .clear_i(button_clears), .next_soup_i(next_soup),
    .shown_speed_i(speed_o), .load_ended_i(load_ended), .load_spoiled_i(load_spoiled),
    .load_succeeded_i(load_succeeded), .loaded_blank_i(loaded_blank_q), .soup_starts_i(soup_starts),
    .file_is_text_i(file.has_rule), .file_edges_i(file.edges),
    .clear_o(clear), .reseed_o(reseed), .restart_o(restart), .save_o(save),
    .mode_o, .goal_o(goal), .speed_o(asked_speed), .rate_o, .fast_forward_o, .seed_o(seed),
    .density_o(density), .edges_o({open_edges_o, torus_o}), .reset_held_o(reset_held)
  );

  life_options options (
    .clk_i(control_clk), .rst_i(settings_rst), .given_i(given), .acts_i(acts),
    .argument_i(argument[2:0]), .apply_i(apply), .act_i(act),
    .plain_o(plain), .theme_o, .borders_o, .status_line_o, .help_o,
    .show_o, .restoring_o(restoring), .tool_o, .brush_o, .orientation_o
  );

  life_rule rule (
    .clk_i(control_clk), .rst_i(rule_rst), .rule_given_i(given[life_pkg::OP_RULE]),
    .data_given_i(given[life_pkg::OP_RULE_DATA]), .argument_i(argument[35:0]), .apply_i(apply),
    .file_valid_i(load_succeeded && file.has_rule), .file_family_i(file.family),
    .file_letters_i(file.letters), .new_o(new_rule), .family_o, .letters_o, .table_o(rule_table),
    .birth_o, .survival_o, .conway_o(conway), .empty_is_born_o(pass.empty_is_born),
    .crowded_survives_o(pass.crowded_survives)
  );

  wire boundary_acts, planned, new_board, asks_clear, asks_reseed, cursor_shown;
  wire pen_wanted, steered;
  wire [31:0] cursor_cell;
  wire [23:0] cursor;

  life_interaction #(
    .XL(XL), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE), .PATIENCE(PATIENCE),
    .TICKS(FRAME_RATE == 30 ? 2 : 1), .PEN_CELLS((PEN_CLOCKS - 512) / life_pkg::VISIT_CLOCKS)
  ) interaction (
    .clk_i(control_clk), .rst_i, .given_i(given), .argument_i(argument[life_pkg::BUTTONS-1:0]),
    .applies_i(applies), .boundary_acts_i(boundary_acts), .load_ended_i(load_ended),
    .load_succeeded_i(load_succeeded), .load_spoiled_i(load_spoiled), .planned_i(planned),
    .new_board_i(new_board), .pen_works_i(pen_works_o),
    .act_o(act), .acts_o(acts), .clear_o(button_clears), .next_soup_o(next_soup),
    .new_board_due_i(clear || reseed), .restart_i(restart), .reset_held_i(reset_held),
    .restoring_i(restoring), .playing_i(mode_o == life_pkg::MODE_PLAYING), .torus_i(torus_o),
    .show_i(show_o), .tool_i(tool_o), .brush_i(brush_o), .orientation_i(orientation_o),
    .size_i(size), .resized_i(resized), .file_board_size_i(file.size),
    .file_empty_i(file.empty), .file_extent_i(file.extent), .ran_i(reply.ran),
    .population_i(population_o[23:0]), .drawn_on_o, .steered_o(steered),
    .showing_o, .asks_clear_o(asks_clear), .asks_reseed_o(asks_reseed), .zoom_o, .corner_o(view.corner),
    .cursor_shown_o(cursor_shown), .cursor_o(cursor), .cursor_cell_o(cursor_cell),
    .pen_wanted_o(pen_wanted), .stroke_left_o(paint.stroke_left), .paint_room_i(reply.paint_room),
    .paint_o(paint.valid), .paint_cell_o(paint.place), .paint_alive_o(paint.alive)
  );

  // ---- What each frame does

  wire seeding, still, renumbers;

  life_sequencer #(
    .SEEDING_FRAMES(XL != 0 ? 0 : (WIDTH * HEIGHT + 512) / (LINE * LINES) + 1)
  ) sequencer (
    .clk_i(control_clk), .rst_i(schedule_rst), .boundary_i(boundary), .soup_done_i(reply.full),
    .file_offered_i(load_valid_i),
    .load_done_i(file.done), .load_fault_i(file.fault), .load_touched_i(file.touched),
    .save_done_i(reply.saved), .stroke_left_i(paint.stroke_left), .applies_o(applies), .acts_o(boundary_acts),
    .load_ended_o(load_ended), .load_succeeded_o(load_succeeded), .load_spoiled_o(load_spoiled),
    .clear_i(clear), .reseed_i(reseed), .save_i(save), .new_rule_i(new_rule),
    .reset_held_i(reset_held), .pen_wanted_i(pen_wanted),
    .seeding_o(seeding), .loading_o(job.loading), .saving_o(job.saving), .pen_works_o,
    .fault_o, .planned_o(planned), .still_o(still), .erase_o(job.erase), .soup_starts_o(soup_starts),
    .hidden_o(job.hidden), .new_board_o(new_board), .renumbers_o(renumbers)
  );

  assign activity_o = {job.loading || job.saving, seeding || job.saving};
  assign waiting_o  = !boundary_acts;

  wire [6:0] next_generations;

  life_pacer #(.XL(XL), .STAGES(STAGES), .BLANK_SLOTS(BLANK_SLOTS), .FRAME_RATE(FRAME_RATE)) pacer (
    .clk_i(control_clk), .rst_i(schedule_rst),
    .frame_start_i(frame_start), .planned_i(planned), .still_i(still),
    .mode_i(mode_o), .goal_i(goal), .speed_i(asked_speed), .rate_i(rate_o),
    .fast_forward_i(fast_forward_o), .conway_i(conway), .generation_i(board_generation_o),
    .speed_o, .pause_o(pause), .ran_o(pass.launched), .work_o(pass.wanted),
    .generations_o(next_generations), .launch_i(slot.launch && stepping_o)
  );

  life_slots #(
    .SLOT_LINES(SLOT_LINES), .SLOTS(SLOTS), .BLANK_SLOTS(BLANK_SLOTS), .PEN_SLOTS(PEN_SLOTS)
  ) slots (
    .clk_i, .rst_i(schedule_rst),
    .line_start_i(line_start), .frame_start_i(frame_start), .boundary_i(boundary),
    .opening_o(slot.opening), .opening_is_taken_i(pen_works_o || XL != 0),
    .fetch_o(slot.fetch), .first_band_o(slot.first_band), .fetching_i(reply.fetching),
    .wanted_i(reply.wants_pass), .steps_i(pass.wanted), .generations_i(next_generations), .launch_o(slot.launch),
    .passing_o(slot.passing), .stepping_o, .generations_o(slot.generations), .passed_i(reply.passed)
  );

  life_counter #(.BITS(48), .AMOUNT_BITS(8)) generations (
    .clk_i(control_clk),
    .set_i(renumbers), .value_i(new_board ? '0 : file.generation),
    .add_i(slot.launch), .amount_i({1'b0, slot.generations}), .count_o(board_generation_o)
  );

  assign pass.open_edges = open_edges_o;
  assign slot.stepping   = stepping_o;
  assign job.pen_works   = pen_works_o;
  assign job.new_rule    = planned && boundary_acts && new_rule;

  // ---- What writes a board

  wire soup_valid, file_valid, file_rewind, takes_soup;
  wire [LANES-1:0] soup_cells, file_cells;

  life_copy word_source (.clk_i(job_clk), .value_i(seeding), .value_o(takes_soup));

  wire             word_valid = soup_valid || file_valid;
  wire [LANES-1:0] word_cells = takes_soup ? soup_cells : file_cells;

  assign job.rewind = soup_starts || file_rewind;

  life_soup #(.LANES(LANES)) soup (
    .clk_i(job_clk), .run_i(seeding && !soup_starts), .seed_i(seed), .density_i(density),
    .room_i(reply.room), .valid_o(soup_valid), .cells_o(soup_cells)
  );

  life_loader #(.XL(XL), .LANES(LANES)) loader (
    .clk_i(job_clk), .run_i(job.loading), .chosen_size_i(chosen_size),
    .valid_i(load_valid_i), .ready_o(load_ready_o), .byte_i(load_byte_i), .end_i(load_end_i),
    .kind_i(load_kind_i), .rewind_o(file_rewind), .room_i(reply.room), .full_i(reply.full),
    .word_valid_o(file_valid), .word_cells_o(file_cells), .result_o(file)
  );

  life_table_filler filler (
    .clk_i(engine_clk), .rst_i(schedule_rst), .start_i(reply.fill_table), .family_i(family_o),
    .letters_i(letters_o), .table_i(rule_table), .busy_o(table_write.busy),
    .write_o(table_write.write), .address_o(table_write.address), .cells_o(table_write.cells)
  );

  // ---- The board

  wire [1:0] lit;

  assign view.torus = torus_o;
  assign view.size  = size;
  assign view.zoom  = zoom_o;
  assign ddr_reply  = {ddr_busy_i, ddr_read_valid_i, ddr_read_data_i};

  assign {ddr_read_o, ddr_write_o, ddr_address_o, ddr_burst_o, ddr_write_data_o} = ddr_request;
  assign {pictures_begun_o, picture_shown_o, picture_late_o} = pictures;
  assign {shown_zoom_o, shown_corner_o} = {shown_view.zoom, shown_view.corner};

  generate
    if (XL != 0) begin : g_xl
      life_board_size #(.WIDTH(WIDTH), .HEIGHT(HEIGHT)) board_size (
        .clk_i(control_clk), .rst_i(rule_rst), .given_i(given[life_pkg::OP_BOARD]),
        .more_words_i(argument[7:0]), .more_rows_i(argument[29:16]), .apply_i(apply),
        .load_succeeded_i(load_succeeded), .load_spoiled_i(load_spoiled), .file_size_i(file.size),
        .new_board_i(new_board && (clear || reseed)), .chosen_o(chosen_size), .size_o(size),
        .resized_o(resized)
      );

      life_in_ddr #(.STAGES(STAGES), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) board (
        .clk_i, .control_clk_i(control_clk), .job_clk_i(job_clk), .board_clk_i(board_clk),
        .engine_clk_i(engine_clk), .rst_i(board_rst),
        .slot_i(slot), .pass_i(pass), .job_i(job), .table_i(table_write), .paint_i(paint), .reply_o(reply),
        .word_valid_i(word_valid), .word_cells_i(word_cells), .file_size_i(file.size),
        .save_valid_o, .save_ready_i, .save_cell_o,
        .view_i(view), .steered_i(steered), .generation_i(board_generation_o),
        .frame_generation_i(generation_o), .shown_view_o(shown_view), .shown_counts_o(shown_counts),
        .pictures_o(pictures), .beam_i(beam), .lit_o(lit), .ddr_o(ddr_request), .ddr_i(ddr_reply)
      );
    end else if (BLANK_SLOTS >= 1 && LANES >= 1) begin : g_on_chip
      assign {chosen_size, size, resized} = {{2{15'(HEIGHT), 15'(WIDTH)}}, 1'b0};

      life_on_chip #(
        .HEIGHT(HEIGHT), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .LANES(LANES), .STAGES(STAGES),
        .BAND_LINES(SLOT_LINES)
      ) board (
        .clk_i, .control_clk_i(control_clk), .job_clk_i(job_clk), .board_clk_i(board_clk),
        .engine_clk_i(engine_clk), .rst_i(board_rst),
        .slot_i(slot), .pass_i(pass), .job_i(job), .table_i(table_write), .paint_i(paint), .reply_o(reply),
        .word_valid_i(word_valid), .word_cells_i(word_cells), .file_size_i(file.size),
        .save_valid_o, .save_ready_i, .save_cell_o,
        .view_i(view), .steered_i(steered), .generation_i(board_generation_o),
        .frame_generation_i(generation_o), .shown_view_o(shown_view), .shown_counts_o(shown_counts),
        .pictures_o(pictures), .beam_i(beam), .lit_o(lit), .ddr_o(ddr_request), .ddr_i(ddr_reply)
      );
    end
  endgenerate

  assign {board_height_o, board_width_o} = size;

  logic takes_counts_q;

  always_ff @(posedge board_clk) begin
    takes_counts_q <= (slot.first_band && !job.hidden) || rst_i;
    if (takes_counts_q) begin
      {generation_o, population_o} <= schedule_rst ? '0 : shown_counts;
    end
  end

  life_video #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) video (
    .clk_i, .store_clk_i(board_clk), .rst_i, .opening_i(slot.opening), .first_band_i(slot.first_band),
    .draw_i(draw), .step_o(beam.step), .drawing_o(beam.drawing), .advance_o(beam.advance), .next_line_o(beam.next_line),
    .cells_i(lit), .corner_i(shown_corner_o), .shown_zoom_i(shown_zoom_o), .size_i(shown_view.size),
    .torus_i(shown_view.torus), .plain_i(plain), .theme_i(theme_o), .borders_i(borders_o),
    .status_line_i(status_line_o), .help_i(help_o), .cursor_shown_i(cursor_shown), .cursor_i(cursor),
    .cursor_cell_i(cursor_cell), .tool_i(tool_o), .brush_i(brush_o), .orientation_i(orientation_o),
    .activity_i(activity_o), .mode_i(mode_o), .speed_i(speed_o), .rate_i(rate_o),
    .fast_forward_i(fast_forward_o), .zoom_i(zoom_o), .showing_i(showing_o),
    .asks_clear_i(asks_clear), .asks_reseed_i(asks_reseed), .fault_i(fault_o),
    .edges_i({open_edges_o, torus_o}),
    .generation_i(generation_o), .population_i(population_o), .family_i(family_o),
    .letters_i(letters_o), .colour_o({red_o, green_o, blue_o})
  );

  // ---- When each part has work

  life_clock_gate control_gate (
    .clk_i, .rst_i, .clk_o(control_clk),
    .needed_i(commanded || frame_start || slot.opening || slot.launch || (XL != 0 && paint.stroke_left))
  );
  life_clock_gate job_gate (.clk_i, .rst_i, .clk_o(job_clk), .needed_i(job.hidden || job.saving));
  life_clock_gate board_gate (
    .clk_i, .rst_i, .clk_o(board_clk), .needed_i(slot.opening || slot.fetch || slot.passing || reply.awake)
  );
  life_clock_gate engine_gate (
    .clk_i, .rst_i, .clk_o(engine_clk), .needed_i(stepping_o || reply.fill_table || table_write.busy)
  );

endmodule

`default_nettype wire
