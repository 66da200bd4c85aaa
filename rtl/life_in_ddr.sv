// life_in_ddr: the half of life_core that keeps the board in DDR3; this file is its wiring.
//
//           +--> reader --+--> engine --+--> camera --------------------+
//           |             +--> saver    +--> intake <-- soup, file      |
//   port ---+             +--> editor ----+    +--> census              |
//    ^      +--> display                  +----+--> writer --+          |
//    +-------------------------------------------------------+----------+
`default_nettype none

module life_in_ddr #(
  parameter integer STAGES   = 16,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  /* verilator lint_off UNUSEDSIGNAL */  // the ports are those of life_on_chip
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
  input  wire  [63:0]            word_cells_i,
  input  life_bus::size_t        file_size_i,

  output wire                    save_valid_o,
  input  wire                    save_ready_i,
  output wire                    save_cell_o,

  input  life_bus::view_t        view_i,
  input  wire                    steered_i,           // a pulse: view_i is the frame's
  input  wire  [47:0]            generation_i,        // of the board
  input  wire  [47:0]            frame_generation_i,  // shown_counts_o's, as at the last first_band
  output life_bus::view_t        shown_view_o,
  output life_bus::counts_t      shown_counts_o,
  output life_bus::pictures_t    pictures_o,

  input  life_bus::beam_t        beam_i,
  output wire  [1:0]             lit_o,  // the pixel's cell, and the one to its right

  output life_bus::ddr_request_t ddr_o,
  input  life_bus::ddr_reply_t   ddr_i
  /* verilator lint_on UNUSEDSIGNAL */
);

  localparam integer PICTURE_WORDS = (H_ACTIVE + 63) / 64;

  // ---- When a pass may start

  wire ready, stale, passed, lit;
  wire [47:0] changed = job_i.hidden ? '0 : frame_generation_i ^ shown_counts_o.generation;

  logic [2:0] moved_on_q;  // in thirds, which keeps the logic shallow
  logic wants_pass_q, fill_waits_q;

  always_ff @(posedge board_clk_i) begin
    // A pass may still be using the old table.
    fill_waits_q <= (job_i.new_rule || (fill_waits_q && slot_i.stepping)) && !rst_i;
    wants_pass_q <= ready && (pass_i.wanted || stale) && !fill_waits_q && !table_i.busy;
    if (slot_i.first_band) moved_on_q <= {|changed[47:32], |changed[31:16], |changed[15:0]};
  end

  assign reply_o.wants_pass = wants_pass_q;
  assign reply_o.passed     = passed;
  assign reply_o.fetching   = 1'b0;
  assign reply_o.ran        = moved_on_q != '0;
  assign reply_o.fill_table = fill_waits_q && !slot_i.stepping;
  assign lit_o              = {2{lit}};

  // ---- The task

  wire held, cell_waits, fills, edits, saves, passes, for_job, job_fills, chosen, prepared, running;
  wire done, has_task, will_draw, draws, torus, reading, writing, board_full, pictured;
  wire [45:0] corner;
  wire [31:0] pen_cell;
  wire [29:0] size;
  wire [21:0] more_words;
  wire [15:0] more_read_rows, more_stepped_rows, more_written_rows, more_view_rows;
  wire [13:0] last_row, first_read_row, first_written_row, column;
  wire [7:0]  first_word, last_word;
  wire [3:0]  zoom;
  wire [2:0]  halvings;

  logic [47:0] generation_q;
  logic steps_q, writes_q, passing_q, drawing_q, pictured_q;
  logic starts_q, starts_reader_q, starts_writer_q, starts_intake_q;
  logic board_q;  // which of the two in memory is the present one

  life_ddr_agenda agenda (
    .clk_i(board_clk_i), .rst_i, .held_i(held), .erase_i(job_i.erase), .stroke_left_i(paint_i.stroke_left),
    .cell_waits_i(cell_waits),
    .hidden_i(job_i.hidden), .new_board_i(job_i.rewind), .saving_i(job_i.saving), .ready_o(ready),
    .launch_i(slot_i.launch), .fills_o(fills),
    .edits_o(edits), .saves_o(saves), .passes_o(passes), .for_job_o(for_job),
    .job_fills_o(job_fills), .chosen_o(chosen), .prepared_o(prepared), .running_o(running),
    .busy_i(reading || writing || (draws && !pictured) || !board_full), .done_o(done),
    .awake_o(has_task)
  );

  life_ddr_staleness staleness (
    .clk_i(board_clk_i), .opening_i(slot_i.opening), .hidden_i(job_i.hidden), .chosen_i(chosen), .passes_i(passes),
    .steps_i(steps_q), .draws_o(will_draw), .look_i({view_i.torus, view_i.zoom, view_i.corner}),
    .taken_look_i({torus, zoom, corner}), .stale_o(stale)
  );

  life_ddr_sweep #(.V_ACTIVE(V_ACTIVE)) sweep (
    .clk_i(board_clk_i), .take_i(chosen), .passes_i(passes), .edits_i(edits), .generations_i(slot_i.generations),
    .draws_i(will_draw), .size_i(for_job && job_i.loading ? file_size_i : view_i.size),
    .corner_i(view_i.corner), .zoom_i(view_i.zoom), .torus_i(view_i.torus),
    .cell_i(pen_cell), .draws_o(draws), .size_o(size), .corner_o(corner),
    .zoom_o(zoom), .torus_o(torus), .more_words_o(more_words),
    .last_row_o(last_row), .first_word_o(first_word), .last_word_o(last_word),
    .first_read_row_o(first_read_row), .more_read_rows_o(more_read_rows),
    .more_stepped_rows_o(more_stepped_rows), .first_written_row_o(first_written_row),
    .more_written_rows_o(more_written_rows), .column_o(column), .halvings_o(halvings),
    .more_view_rows_o(more_view_rows)
  );

  assign passed = done && passes;

  always_ff @(posedge board_clk_i) begin
    steps_q   <= slot_i.generations != '0;
    writes_q  <= fills || edits || (passes && steps_q);
    passing_q <= running && passes;
    drawing_q <= running && draws;

    starts_q        <= prepared;
    starts_reader_q <= prepared && !fills;
    starts_writer_q <= prepared && writes_q;
    starts_intake_q <= prepared && (fills || passes);
    pictured_q      <= passed && draws;

    if (starts_q) generation_q <= generation_i;
    if (passed && steps_q) board_q <= !board_q;
    if (rst_i) board_q <= 1'b0;
  end

  // ---- From memory

  wire [63:0] arrived_cells, read_cells, pass_cells, edited_cells, board_cells;
  wire [28:0] population;
  wire [21:0] read_place, write_place, unused_save_address;
  wire [5:0]  more_read_words, more_written_words;
  wire [3:0]  requests, granted;
  wire [2:1]  send;
  wire [1:0]  arrived;
  wire taken, read_valid, save_read, pass_valid, edited, board_valid, writer_room, camera_room;

  logic pass_room_q, dead_valid_q, write_valid_q;
  logic [63:0] write_cells_q;

  life_ddr_reader reader (
    .clk_i(board_clk_i), .rst_i(held), .start_i(starts_reader_q), .first_row_i(first_read_row),
    .more_rows_i(more_read_rows), .last_row_i(last_row), .first_word_i(first_word),
    .last_word_i(last_word), .seams_i(passes), .busy_o(reading), .request_o(requests[3]),
    .place_o(read_place), .more_words_o(more_read_words), .granted_i(granted[3]),
    .arrived_i(arrived[1]), .arrived_cells_i(arrived_cells),
    .wanted_i(saves ? save_read : pass_room_q), .taken_o(taken), .valid_o(read_valid),
    .cells_o(read_cells)
  );

  life_ddr_engine #(.STAGES(STAGES)) engine (
    .clk_i(board_clk_i), .engine_clk_i, .table_i, .launch_i(slot_i.launch), .pass_i, .odd_i(generation_i[0]),
    .run_i(passing_q), .generations_i(slot_i.generations), .more_rows_i(more_stepped_rows), .last_word_i(last_word),
    .torus_i(torus), .room_i(pass_room_q), .reading_i(reading),
    .read_valid_i(read_valid), .read_cells_i(read_cells), .valid_o(pass_valid), .cells_o(pass_cells)
  );

  life_ddr_editor editor (
    .clk_i(board_clk_i), .forget_i(rst_i || job_i.erase), .paint_i(paint_i.valid),
    .paint_cell_i(paint_i.place), .paint_alive_i(paint_i.alive),
    .room_o(reply_o.paint_room), .cell_waits_o(cell_waits), .cell_o(pen_cell), .take_i(chosen && edits),
    .lane_i(column[5:0]), .valid_i(read_valid && edits), .cells_i(read_cells), .valid_o(edited),
    .cells_o(edited_cells)
  );

  life_saver #(.LANES(64), .ADDRESS_BITS(22)) saver (
    .clk_i(job_clk_i), .run_i(job_i.saving), .last_word_i(more_words), .done_o(reply_o.saved),
    .read_o(save_read), .address_o(unused_save_address), .read_taken_i(taken && saves),
    .read_valid_i(read_valid && saves), .read_cells_i(read_cells),
    .valid_o(save_valid_o), .ready_i(save_ready_i), .cell_o(save_cell_o)
  );

  // ---- To memory

  assign reply_o.room = job_fills && writer_room && !board_full;
  assign reply_o.full = job_fills && board_full;

  life_ddr_intake intake (
    .clk_i(board_clk_i), .rst_i(held), .rewind_i(starts_intake_q),
    .more_words_i(more_words), .full_o(board_full), .pass_valid_i(pass_valid),
    .pass_cells_i(pass_cells), .word_valid_i, .word_cells_i,
    .dead_valid_i(dead_valid_q), .valid_o(board_valid), .cells_o(board_cells)
  );
  life_census #(.LANES(64)) census (
    .clk_i(board_clk_i), .restart_i(starts_q), .valid_i(board_valid), .cells_i(board_cells),
    .born_i(1'b0), .died_i(1'b0), .population_o(population)
  );

  always_ff @(posedge board_clk_i) begin
    pass_room_q   <= writer_room && camera_room;
    dead_valid_q  <= running && fills && !job_fills && writer_room;
    write_valid_q <= (board_valid && writes_q) || edited;
    write_cells_q <= edited ? edited_cells : board_cells;
  end

  wire [127:0] sent_cells;
  wire [12:0]  copied_row;
  wire [10:0]  drawn_row;
  wire [1:0]   drawn_place;
  wire         copying, port_busy;

  life_ddr_writer writer (
    .clk_i(board_clk_i), .rst_i(held), .start_i(starts_writer_q), .first_row_i(first_written_row),
    .more_rows_i(more_written_rows), .last_row_i(last_row), .first_word_i(first_word),
    .last_word_i(last_word), .busy_o(writing), .valid_i(write_valid_q), .cells_i(write_cells_q),
    .room_o(writer_room), .request_o(requests[2]), .place_o(write_place),
    .more_words_o(more_written_words), .granted_i(granted[2]), .send_i(send[2]),
    .cells_o(sent_cells[127:64])
  );

  // ---- The picture

  life_ddr_camera #(.PICTURE_WORDS(PICTURE_WORDS)) camera (
    .clk_i(board_clk_i), .run_i(drawing_q), .corner_i({corner[45:29], corner[22:6]}),
    .wrapped_column_i(column), .halvings_i(halvings), .torus_i(torus),
    .last_word_i(last_word), .more_rows_i(more_stepped_rows), .more_view_rows_i(more_view_rows),
    .done_o(pictured), .valid_i(pass_valid), .cells_i(pass_cells), .room_o(camera_room),
    .request_o(requests[1]), .row_o(drawn_row), .granted_i(granted[1]), .send_i(send[1]),
    .cells_o(sent_cells[63:0])
  );

  life_ddr_display #(.PICTURE_WORDS(PICTURE_WORDS), .V_ACTIVE(V_ACTIVE)) display (
    .clk_i, .board_clk_i, .rst_i, .held_i(held), .copying_o(copying), .opening_i(slot_i.opening),
    .line_i(slot_i.fetch), .first_band_i(slot_i.first_band), .steered_i, .hidden_i(job_i.hidden),
    .begins_i(chosen && will_draw),
    .finished_i(pictured_q), .view_i({torus, size, zoom, corner}),
    .counts_i({generation_q, population}), .present_view_i(view_i),
    .drawn_place_o(drawn_place), .begun_o(pictures_o.begun), .shown_o(pictures_o.shown),
    .shown_view_o, .shown_counts_o, .late_o(pictures_o.late), .request_o(requests[0]),
    .row_o(copied_row), .granted_i(granted[0]), .arrived_i(arrived[0]),
    .arrived_cells_i(arrived_cells), .drawing_i(beam_i.drawing[0]), .advance_i(beam_i.advance != '0),
    .lit_o(lit)
  );

  // ---- The memory

  localparam [5:0] PICTURES = 6'b100000, MORE_PICTURE_WORDS = 6'(PICTURE_WORDS - 1);

  assign reply_o.awake = has_task || copying || port_busy || table_i.busy;

  life_ddr_port port (
    .clk_i(board_clk_i), .rst_i, .held_o(held), .busy_o(port_busy), .requests_i(requests),
    .addresses_i({1'b0, board_q, read_place, 1'b0, board_q != passes, write_place,
                  PICTURES, drawn_place, drawn_row, 5'd0, PICTURES, copied_row, 5'd0}),
    .more_words_i({more_read_words, more_written_words, {2{MORE_PICTURE_WORDS}}}),
    .granted_o(granted), .send_o(send), .cells_i(sent_cells), .arrived_o(arrived),
    .arrived_cells_o(arrived_cells), .ddr_busy_i(ddr_i.busy), .ddr_read_o(ddr_o.read),
    .ddr_write_o(ddr_o.write), .ddr_address_o(ddr_o.address), .ddr_burst_o(ddr_o.burst),
    .ddr_write_data_o(ddr_o.data), .ddr_read_valid_i(ddr_i.valid), .ddr_read_data_i(ddr_i.data)
  );

endmodule

`default_nettype wire
