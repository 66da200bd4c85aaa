// life_core: the whole Life machine. docs/core.md is its contract; this file is its wiring.
//
//   file --> loader --+       commands --> controls --> sequencer, pacer, slots
//            soup ----+
//                     v
//        +------> writer --> store --+--> engine: source, table stage, Conway stages --+
//        |           |               +--> fetch --> scanout --> video                  |
//        |         census            +--> saver                                        |
//        +-----------------------------------------------------------------------------+
`default_nettype none

module life_core #(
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
  parameter integer V_ACTIVE = 1080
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
  output wire  [8:0]  birth_o,
  output wire  [8:0]  survival_o,
  output wire         torus_o,
  output wire  [2:0]  fault_o,
  output logic [47:0] generation_o,
  output logic [28:0] population_o,
  output wire         stepping_o
);

  // The formulas of docs/core.md, "Schedule". The guards only keep them defined until life_checks
  // has had its say.
  localparam integer H_BLANK     = H_FRONT + H_SYNC + H_BACK;
  localparam integer V_BLANK     = V_FRONT + V_SYNC + V_BACK;
  localparam integer LINE        = H_BLANK + H_ACTIVE;
  localparam integer LINES       = V_BLANK + V_ACTIVE;
  localparam integer WORDS       = LANES < 1 || LANES > WIDTH ? 1 : WIDTH / LANES;
  localparam integer SEAM_WORDS  = LANES < 1 || 2 * STAGES <= LANES ? 1 :
                                   2 * ((STAGES + LANES - 1) / LANES);
  localparam integer PASS_CLOCKS = (WORDS + SEAM_WORDS) * (HEIGHT + 2 * STAGES) + 4 * STAGES + 128;
  localparam integer FREE_CLOCKS = LINE >= WORDS + 48 ? LINE - WORDS : LINE;
  localparam integer SLOT_LINES  = (PASS_CLOCKS + FREE_CLOCKS - 1) / FREE_CLOCKS;
  localparam integer BLANK_SLOTS = (V_BLANK - 1) / SLOT_LINES;

  localparam integer BOARD_WORDS  = WORDS * HEIGHT;
  localparam integer STORE_WORDS  = BLANK_SLOTS < 1 ? 2 : WORDS * (HEIGHT + STAGES);
  localparam integer ADDRESS_BITS = $clog2(STORE_WORDS);

  life_checks #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES),
    .H_BLANK(H_BLANK), .LINE(LINE), .LINES(LINES), .BLANK_SLOTS(BLANK_SLOTS)
  ) checks ();

  // One clock under four names: see life_clock_gate.
  wire control_clk, store_clk, engine_clk;

  // ---- The beam, and what each frame does

  wire draw, line_start, frame_start, boundary;

  life_raster #(
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .LEAD(life_pkg::SCANOUT_LATENCY)
  ) raster (
    .clk_i, .rst_i, .hsync_o, .vsync_o, .de_o, .draw_o(draw),
    .line_start_o(line_start), .frame_start_o(frame_start), .boundary_o(boundary)
  );

  wire apply, pause, clear, reseed, save, new_rule, plain, reset_held;
  wire load_done, load_touched, load_ended, load_succeeded, load_spoiled, save_done;
  wire file_has_rule, file_has_grid, file_torus;
  wire [2:0]  load_fault;
  wire [3:0]  asked_speed;
  wire [8:0]  density, file_birth, file_survival;
  wire [15:0] view_x, view_y;
  wire [31:0] seed;
  wire [47:0] goal, generation, file_generation;

  life_controls controls (
    .clk_i, .rst_i, .command_valid_i, .command_i, .argument_i, .apply_i(apply), .pause_i(pause),
    .load_ended_i(load_ended), .load_spoiled_i(load_spoiled),
    .file_rule_valid_i(load_succeeded && file_has_rule),
    .file_birth_i(file_birth), .file_survival_i(file_survival),
    .file_edges_valid_i(load_succeeded && file_has_grid), .file_torus_i(file_torus),
    .clear_o(clear), .reseed_o(reseed), .save_o(save), .new_rule_o(new_rule),
    .mode_o, .goal_o(goal), .speed_o(asked_speed), .fast_forward_o, .seed_o(seed),
    .density_o(density), .birth_o, .survival_o, .torus_o, .view_x_o(view_x), .view_y_o(view_y),
    .plain_o(plain), .reset_held_o(reset_held)
  );

  wire seeding, loading, saving, planned, still, erase, soup_starts;

  life_sequencer #(.SEEDING_FRAMES((WIDTH * HEIGHT + 512) / (LINE * LINES) + 1)) sequencer (
    .clk_i(control_clk), .rst_i, .boundary_i(boundary), .file_offered_i(load_valid_i),
    .load_done_i(load_done), .load_fault_i(load_fault), .load_touched_i(load_touched),
    .save_done_i(save_done), .apply_o(apply), .load_ended_o(load_ended),
    .load_succeeded_o(load_succeeded), .load_spoiled_o(load_spoiled),
    .clear_i(clear), .reseed_i(reseed), .save_i(save), .new_rule_i(new_rule),
    .reset_held_i(reset_held), .seeding_o(seeding), .loading_o(loading), .saving_o(saving),
    .fault_o, .planned_o(planned), .still_o(still), .erase_o(erase), .soup_starts_o(soup_starts)
  );

  wire hidden = seeding || loading;
  assign activity_o = {loading || saving, seeding || saving};

  wire work, launch, first_slot, fetch, first_band, fetch_read, board_full;
  wire [6:0] next_generations, pass_generations;

  life_pacer #(.STAGES(STAGES), .BLANK_SLOTS(BLANK_SLOTS)) pacer (
    .clk_i(control_clk), .frame_start_i(frame_start), .planned_i(planned), .still_i(still),
    .mode_i(mode_o), .goal_i(goal), .speed_i(asked_speed), .fast_forward_i(fast_forward_o),
    .birth_i(birth_o), .survival_i(survival_o), .generation_i(generation),
    .speed_o, .pause_o(pause), .work_o(work), .generations_o(next_generations), .launch_i(launch)
  );

  life_slots #(
    .SLOT_LINES(SLOT_LINES), .SLOTS(LINES / SLOT_LINES), .BLANK_SLOTS(BLANK_SLOTS)
  ) slots (
    .clk_i, .rst_i, .line_start_i(line_start), .frame_start_i(frame_start), .boundary_i(boundary),
    .first_slot_o(first_slot), .fetch_o(fetch), .first_band_o(first_band), .fetching_i(fetch_read),
    .work_i(work), .generations_i(next_generations), .launch_o(launch), .passing_o(stepping_o),
    .generations_o(pass_generations), .board_written_i(board_full)
  );

  wire new_board = erase || soup_starts;

  life_counter #(.BITS(48), .AMOUNT_BITS(7)) generations (
    .clk_i(control_clk),
    .set_i(new_board || (planned && load_succeeded)), .value_i(new_board ? '0 : file_generation),
    .add_i(launch), .amount_i(pass_generations), .count_o(generation)
  );

  // ---- What writes a board

  wire soup_valid, file_valid, file_rewind, pass_valid, spare_valid, filling;
  wire pass_read, pass_read_valid;
  wire [LANES-1:0] soup_cells, file_cells, pass_cells, spare_cells, read_cells;
  wire [ADDRESS_BITS-1:0] pass_address;

  life_soup #(.LANES(LANES)) soup (
    .clk_i(control_clk), .run_i(seeding && !soup_starts), .seed_i(seed), .density_i(density),
    .room_i(!board_full), .valid_o(soup_valid), .cells_o(soup_cells)
  );

  life_loader #(.LANES(LANES)) loader (
    .clk_i(control_clk), .run_i(loading), .board_width_i(15'(WIDTH)), .board_height_i(15'(HEIGHT)),
    .valid_i(load_valid_i), .ready_o(load_ready_o), .byte_i(load_byte_i), .end_i(load_end_i),
    .kind_i(load_kind_i), .rewind_o(file_rewind), .room_i(!board_full), .full_i(board_full),
    .word_valid_o(file_valid), .word_cells_o(file_cells),
    .done_o(load_done), .fault_o(load_fault), .touched_o(load_touched), .has_rule_o(file_has_rule),
    .birth_o(file_birth), .survival_o(file_survival), .has_grid_o(file_has_grid),
    .torus_o(file_torus), .generation_o(file_generation)
  );

  life_engine #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .SEAM_WORDS(SEAM_WORDS), .LANES(LANES), .STAGES(STAGES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) engine (
    .clk_i(engine_clk), .rst_i,
    .new_rule_i(new_rule), .birth_i(birth_o), .survival_i(survival_o), .filling_o(filling),
    .run_i(stepping_o), .generations_i(pass_generations), .torus_i(torus_o),
    .read_o(pass_read), .address_o(pass_address),
    .read_valid_i(pass_read_valid), .read_cells_i(read_cells),
    .valid_o(pass_valid), .cells_o(pass_cells),
    .spare_valid_o(spare_valid), .spare_cells_o(spare_cells)
  );

  // ---- The board

  wire write, write_on_board, rewound, erasing;
  wire fetch_valid, save_read, save_taken, save_read_valid;
  wire [ADDRESS_BITS-1:0] write_address, fetch_address, save_address;
  wire [LANES-1:0] write_cells;
  wire [28:0] population;

  wire rewind = launch || soup_starts || file_rewind;

  life_writer #(.LANES(LANES), .BOARD_WORDS(BOARD_WORDS), .ADDRESS_BITS(ADDRESS_BITS)) writer (
    .clk_i(store_clk), .rst_i, .rewind_i(rewind), .erase_i(erase), .erasing_o(erasing),
    .full_o(board_full), .pass_valid_i(pass_valid), .pass_cells_i(pass_cells),
    .soup_valid_i(soup_valid), .soup_cells_i(soup_cells),
    .file_valid_i(file_valid), .file_cells_i(file_cells),
    .spare_valid_i(spare_valid), .spare_cells_i(spare_cells),
    .write_o(write), .address_o(write_address), .cells_o(write_cells),
    .on_board_o(write_on_board), .rewound_o(rewound)
  );

  life_store #(.LANES(LANES), .DEPTH(STORE_WORDS), .ADDRESS_BITS(ADDRESS_BITS)) store (
    .clk_i(store_clk),
    .write_i(write), .write_address_i(write_address), .write_cells_i(write_cells),
    .pass_read_i(pass_read), .pass_address_i(pass_address), .pass_valid_o(pass_read_valid),
    .fetch_read_i(fetch_read), .fetch_address_i(fetch_address), .fetch_valid_o(fetch_valid),
    .save_read_i(save_read), .save_address_i(save_address), .save_taken_o(save_taken),
    .save_valid_o(save_read_valid), .cells_o(read_cells)
  );

  life_census #(.LANES(LANES)) census (
    .clk_i(store_clk), .restart_i(rewound), .valid_i(write_on_board), .cells_i(write_cells),
    .population_o(population)
  );

  always_ff @(posedge clk_i) begin
    if (first_band && !hidden) {generation_o, population_o} <= {generation, population};
    if (rst_i) {generation_o, population_o} <= '0;
  end

  // ---- What reads it

  life_saver #(.LANES(LANES), .BOARD_WORDS(BOARD_WORDS), .ADDRESS_BITS(ADDRESS_BITS)) saver (
    .clk_i(control_clk), .run_i(saving), .done_o(save_done),
    .read_o(save_read), .address_o(save_address), .read_taken_i(save_taken),
    .read_valid_i(save_read_valid), .read_cells_i(read_cells),
    .valid_o(save_valid_o), .ready_i(save_ready_i), .cell_o(save_cell_o)
  );

  wire [ADDRESS_BITS-1:0] view_address;
  wire [13:0] view_word, view_lane;

  life_view #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .WORDS(WORDS), .ADDRESS_BITS(ADDRESS_BITS)
  ) view (
    .clk_i(control_clk), .start_i(planned), .x_i(view_x), .y_i(view_y),
    .row_address_o(view_address), .word_o(view_word), .lane_o(view_lane)
  );

  life_fetch #(
    .BOARD_WORDS(BOARD_WORDS), .BAND_WORDS(SLOT_LINES * WORDS), .ADDRESS_BITS(ADDRESS_BITS)
  ) fetcher (
    .clk_i(store_clk), .stop_i(first_slot), .start_i(fetch), .first_i(first_band),
    .first_address_i(view_address), .read_o(fetch_read), .address_o(fetch_address)
  );

  life_scanout #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .WORDS(WORDS), .BAND_LINES(SLOT_LINES)
  ) scanout (
    .clk_i, .first_band_i(first_band), .draw_i(draw), .valid_i(fetch_valid), .cells_i(read_cells),
    .view_x_i(view_x), .view_y_i(view_y), .first_word_i(view_word), .first_lane_i(view_lane),
    .torus_i(torus_o), .hidden_i(hidden), .plain_i(plain), .colour_o({red_o, green_o, blue_o})
  );

  // ---- When each part has work

  life_clock_gate control_gate (
    .clk_i, .rst_i, .clk_o(control_clk),
    .needed_i(frame_start || first_slot || launch || hidden || saving)
  );
  life_clock_gate store_gate (
    .clk_i, .rst_i, .clk_o(store_clk),
    .needed_i(rewind || erase || erasing || stepping_o || soup_valid || file_valid ||
              fetch || fetch_read || save_read)
  );
  life_clock_gate engine_gate (
    .clk_i, .rst_i, .clk_o(engine_clk), .needed_i(stepping_o || new_rule || filling)
  );

endmodule

`default_nettype wire
