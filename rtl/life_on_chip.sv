// life_on_chip: the half of life_core that keeps the board in block RAM; this file is its wiring.
// life_in_ddr has the same ports.
//
//   soup, file, pen --> writer --> board RAM --+--> engine: halo, table stage, fixed stages ---+
//                         ^  |                 +--> fetch --> scanout                          |
//                         |  +--> counts, box  +--> saver                                      |
//                         +--------------------------------------------------------------------+

module life_on_chip #(
  parameter integer HEIGHT     = 1125,
  parameter integer WORDS      = 11,  // in a row
  parameter integer HALO_WORDS = 1,
  parameter integer LANES      = 200,
  parameter integer STAGES     = 16,
  parameter integer RULE       = life_pkg::CONWAY,
  parameter integer BAND_LINES = 7
) (
  input  wire                    clk_i,
  input  wire                    control_clk_i,  // one clock under several names: see life_clock_gate
  input  wire                    job_clk_i,
  input  wire                    board_clk_i,
  input  wire                    engine_clk_i,
  input  wire                    rst_i,

  input  life_bus::slot_t        slot_i,
  input  life_bus::pass_t        pass_i,
  input  life_bus::job_t         job_i,
  input  life_bus::table_t       table_i,
  input  life_bus::paint_t       paint_i,
  output life_bus::reply_t       reply_o,

  input  wire                    word_valid_i,  // of a soup or a file
  input  wire  [LANES-1:0]       word_cells_i,
  input  life_bus::size_t        file_size_i,

  output wire                    save_valid_o,
  input  wire                    save_ready_i,
  output wire                    save_cell_o,

  input  life_bus::view_t        view_i,
  input  wire                    steered_i,     // a pulse: view_i is the frame's
  input  wire  [47:0]            generation_i,  // of the board
  output life_bus::view_t        shown_view_o,
  output life_bus::counts_t      shown_counts_o,
  output life_bus::pictures_t    pictures_o,
  output life_bus::box_t         box_o,         // of the live cells, at a boundary

  input  life_bus::beam_t        beam_i,
  output wire  [1:0]             lit_o,  // the pixel's cell, and the one to its right

  output life_bus::ddr_request_t ddr_o,
  input  life_bus::ddr_reply_t   ddr_i
);

  localparam integer DEPTH        = WORDS * (HEIGHT + STAGES);  // with the spare rows
  localparam integer ADDRESS_BITS = $clog2(DEPTH);
  localparam integer STREAM_BITS  = $clog2(WORDS + HALO_WORDS);
  localparam integer WORD_BITS    = life_pkg::index_bits(WORDS);
  localparam integer LANE_BITS    = life_pkg::index_bits(LANES);

  // Only the XL core needs them.
  wire unused = steered_i || {file_size_i, ddr_i} != '0;

  wire [ADDRESS_BITS-1:0] pass_address, fetch_address, save_address;
  wire [LANES-1:0]        pass_cells, old_cells, read_cells, line_cells;
  wire pass_valid, old_copied, pass_read, erasing, full, fetching, unused_old_valid, boxing;
  wire fetch_read, fetch_valid, line_valid, save_read, save_taken, save_read_valid;
  logic fill_table_q, box_is_stale_q, rewrites_q;

  wire rewind = slot_i.launch || job_i.rewind;

  always_ff @(posedge board_clk_i) begin
    // No pass is under way when the rule changes, and nothing waits for a memory.
    fill_table_q <= job_i.new_rule && !rst_i;

    // If no other pass follows the pen, one of no generations finds the bounding box.
    box_is_stale_q <= job_i.pen_works && (slot_i.opening || (box_is_stale_q && !slot_i.launch));
    rewrites_q     <= slot_i.generations == '0;
  end

  assign reply_o.awake      = rewind || erasing || word_valid_i || fetching || save_read || boxing;
  assign reply_o.wants_pass = pass_i.wanted || (box_is_stale_q && job_i.pen_works);
  assign reply_o.passed     = full;
  assign reply_o.fetching   = fetching;
  assign reply_o.fill_table = fill_table_q;
  assign reply_o.room       = !full;
  assign reply_o.full       = full;
  assign reply_o.boxed      = !boxing;
  assign reply_o.paint_room = 1'b1;

  // The beam shows the board as it is.
  assign shown_view_o              = view_i;
  assign shown_counts_o.generation = generation_i;
  assign {pictures_o, ddr_o}       = '0;

  // ---- The pass

  life_pass_reader #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .STAGES(STAGES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) reader (
    .clk_i(engine_clk_i), .run_i(slot_i.passing), .generations_i(slot_i.generations),
    .read_o(pass_read), .address_o(pass_address)
  );

  life_engine #(
    .LANES(LANES), .STAGES(STAGES), .WORDS(WORDS), .HALO_WORDS(HALO_WORDS), .WORD_BITS(STREAM_BITS),
    .READ_LATENCY(life_bus::RAM_LATENCY), .RULE(RULE)
  ) engine (
    .clk_i(engine_clk_i), .halo_clk_i(engine_clk_i), .table_i, .launch_i(slot_i.launch), .pass_i,
    .odd_i(generation_i[0]), .run_i(slot_i.passing), .generations_i(slot_i.generations),
    .more_rows_i(16'(HEIGHT - 1)), .last_word_i(STREAM_BITS'(WORDS - 1)), .torus_i(view_i.torus),
    .read_i(pass_read), .cells_i(read_cells), .old_valid_o(unused_old_valid), .old_copy_o(old_copied),
    .old_cells_o(old_cells), .valid_o(pass_valid), .cells_o(pass_cells)
  );

  // ---- The board

  life_board #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .DEPTH(DEPTH), .ADDRESS_BITS(ADDRESS_BITS)
  ) board (
    .clk_i(board_clk_i), .pen_clk_i(control_clk_i), .rst_i,
    .rewind_i(rewind), .erase_i(job_i.erase), .erasing_o(erasing), .full_o(full),
    .pass_valid_i(pass_valid), .pass_cells_i(pass_cells),
    .old_valid_i(old_copied), .old_cells_i(old_cells), .rewrites_i(rewrites_q),
    .word_valid_i, .word_cells_i, .pen_works_i(job_i.pen_works), .paint_i,
    .pass_read_i(pass_read), .pass_address_i(pass_address),
    .fetch_read_i(fetch_read), .fetch_address_i(fetch_address), .fetch_valid_o(fetch_valid),
    .save_read_i(save_read), .save_address_i(save_address), .save_taken_o(save_taken),
    .save_valid_o(save_read_valid), .cells_o(read_cells), .population_o(shown_counts_o.population),
    .boxing_o(boxing), .box_o
  );

  life_saver #(.LANES(LANES), .ADDRESS_BITS(ADDRESS_BITS)) saver (
    .clk_i(job_clk_i), .run_i(job_i.saving), .last_word_i(ADDRESS_BITS'(WORDS * HEIGHT - 1)),
    .done_o(reply_o.saved), .read_o(save_read), .address_o(save_address), .read_taken_i(save_taken),
    .read_valid_i(save_read_valid), .read_cells_i(read_cells),
    .valid_o(save_valid_o), .ready_i(save_ready_i), .cell_o(save_cell_o)
  );

  // ---- To the beam

  wire [WORD_BITS-1:0] first_word;
  wire [LANE_BITS-1:0] first_lane;
  wire                 unused_tag;

  life_column_finder #(
    .WORDS(WORDS), .LANES(LANES), .WORD_BITS(WORD_BITS), .LANE_BITS(LANE_BITS)
  ) first_column (
    .clk_i(board_clk_i), .column_i(view_i.corner.x[22:6]), .tag_i(1'b0),
    .word_o(first_word), .lane_o(first_lane), .tag_o(unused_tag)
  );

  life_fetch #(
    .HEIGHT(HEIGHT), .WORDS(WORDS), .LANES(LANES), .BAND_LINES(BAND_LINES),
    .ADDRESS_BITS(ADDRESS_BITS)
  ) fetch (
    .clk_i(board_clk_i), .stop_i(slot_i.opening), .start_i(slot_i.fetch), .first_i(slot_i.first_band),
    .busy_o(fetching), .corner_i(view_i.corner.y), .step_i(beam_i.step[7:0]), .torus_i(view_i.torus),
    .hidden_i(job_i.hidden),
    .read_o(fetch_read), .address_o(fetch_address), .read_valid_i(fetch_valid),
    .read_cells_i(read_cells), .valid_o(line_valid), .cells_o(line_cells)
  );

  life_scanout #(
    .WORDS(WORDS), .LANES(LANES), .BAND_LINES(BAND_LINES), .WORD_BITS(WORD_BITS),
    .LANE_BITS(LANE_BITS)
  ) scanout (
    .clk_i, .first_band_i(slot_i.first_band), .valid_i(line_valid), .cells_i(line_cells),
    .first_word_i(first_word), .first_lane_i(first_lane), .drawing_i(beam_i.drawing),
    .advance_i(beam_i.advance), .next_line_i(beam_i.next_line), .cells_o(lit_o)
  );

endmodule
