// life_in_ddr: the half of life_core that keeps the board in DDR3; this file is its wiring.
// life_on_chip has the same ports.
//
//              +--> reader --+--> engine --+--> renderer ------------------------------+
//              |             |             |                                           |
//   arbiter ---+             +--> editor --+--> writer --+--> DDR3 writer --+          |
//      ^       |             +--> saver           ^      +--> counts, box   |          |
//      |       +--> copier --> scanout        soup, file                    |          |
//      +--------------------------------------------------------------------+----------+

module life_in_ddr #(
  parameter integer STAGES   = 16,
  parameter integer RULE     = life_pkg::CONWAY,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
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
  input  wire  [63:0]            word_cells_i,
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

  localparam integer PICTURE_WORDS = (H_ACTIVE + 63) / 64;

  wire unused = control_clk_i;  // only the on-chip core needs it

  // ---- The task

  life_bus::task_t     doing;
  life_bus::view_t     view;  // as the task took it
  life_bus::transfer_t read_rows, written_rows;
  life_bus::crop_t     crop;
  life_bus::cell_t     pen_cell;

  wire [21:0] more_words;
  wire [5:0]  pen_lane;
  wire held, ready, dirty, cell_waits, for_job, job_fills, chosen, described, running, done, has_task;
  wire will_draw, draws, reading, writing, board_full, rendered, on_board, boxing;

  logic [47:0] generation_q;
  logic steps_q, writes_q, passing_q, drawing_q, rendered_q;
  logic starts_q, starts_reader_q, starts_writer_q, rewinds_q;
  logic board_q;  // which of the two in memory is the present one

  life_ddr_scheduler scheduler (
    .clk_i(board_clk_i), .rst_i, .held_i(held), .job_i, .stroke_left_i(paint_i.stroke_left),
    .cell_waits_i(cell_waits), .ready_o(ready), .launch_i(slot_i.launch), .task_o(doing),
    .for_job_o(for_job), .job_fills_o(job_fills), .chosen_o(chosen), .described_i(described),
    .running_o(running), .busy_i(reading || writing || (draws && !rendered) || !board_full ||
                                 on_board || boxing),
    .done_o(done), .awake_o(has_task)
  );

  life_ddr_dirty tracker (
    .clk_i(board_clk_i), .opening_i(slot_i.opening), .hidden_i(job_i.hidden), .chosen_i(chosen),
    .passes_i(doing.passes), .steps_i(steps_q), .draws_o(will_draw), .view_i, .taken_view_i(view),
    .dirty_o(dirty)
  );

  life_ddr_descriptor #(.V_ACTIVE(V_ACTIVE)) descriptor (
    .clk_i(board_clk_i), .rst_i(held), .take_i(chosen), .done_o(described), .passes_i(doing.passes),
    .edits_i(doing.edits), .generations_i(slot_i.generations), .draws_i(will_draw), .view_i,
    .size_i(for_job && job_i.loading ? file_size_i : view_i.size), .cell_i(pen_cell),
    .draws_o(draws), .view_o(view), .more_words_o(more_words), .read_o(read_rows),
    .written_o(written_rows), .crop_o(crop), .lane_o(pen_lane)
  );

  wire passed = done && doing.passes;

  always_ff @(posedge board_clk_i) begin
    steps_q   <= slot_i.generations != '0;
    writes_q  <= doing.fills || doing.edits || (doing.passes && steps_q);
    passing_q <= running && doing.passes;
    drawing_q <= running && draws;

    starts_q        <= described;
    starts_reader_q <= described && !doing.fills;
    starts_writer_q <= described && writes_q;
    rewinds_q       <= described && (doing.fills || doing.passes);
    rendered_q      <= passed && draws;

    if (starts_q) generation_q <= generation_i;
    if (passed && steps_q) board_q <= !board_q;
    if (rst_i) board_q <= 1'b0;
  end

  // ---- From memory

  wire [63:0] arrived_cells, read_cells, old_cells, stepped_cells, edited_cells;
  wire [21:0] read_place, unused_save_address;
  wire [5:0]  more_read_words;
  wire [3:0]  requests, granted;
  wire [1:0]  arrived;
  wire taken, read_valid, save_read, old_valid, stepped_valid, pen_alive, edited, writer_room,
      renderer_room;
  wire unused_copy, unused_born, unused_died;

  logic [63:0] pass_cells_q;
  logic [1:0]  read_all_q;
  logic pass_room_q, junk_q, pass_valid_q;

  life_ddr_reader reader (
    .clk_i(board_clk_i), .rst_i(held), .start_i(starts_reader_q), .rows_i(read_rows),
    .halo_i(doing.passes), .busy_o(reading), .request_o(requests[3]), .place_o(read_place),
    .more_words_o(more_read_words), .granted_i(granted[3]), .arrived_i(arrived[1]),
    .arrived_cells_i(arrived_cells), .wanted_i(doing.saves ? save_read : pass_room_q), .taken_o(taken),
    .valid_o(read_valid), .cells_o(read_cells)
  );

  life_engine #(
    .RULE(RULE), .LANES(64), .STAGES(STAGES), .WORDS(256), .HALO_WORDS(1), .WORD_BITS(9),
    .READ_LATENCY(life_bus::FIFO_LATENCY), .HALF_RATE(1)
  ) engine (
    .clk_i(engine_clk_i), .halo_clk_i(board_clk_i), .table_i, .launch_i(slot_i.launch), .pass_i,
    .odd_i(generation_i[0]), .run_i(passing_q), .generations_i(slot_i.generations),
    .more_rows_i(crop.more_rows), .last_word_i({1'b0, crop.last_word}), .torus_i(view.torus),
    .read_i(taken || junk_q), .cells_i(read_cells), .old_valid_o(old_valid), .old_copy_o(unused_copy),
    .old_cells_o(old_cells), .valid_o(stepped_valid), .cells_o(stepped_cells)
  );

  always_ff @(posedge board_clk_i) begin
    pass_room_q <= writer_room && renderer_room;

    // The junk after the last row comes at the reader's pace.
    read_all_q <= passing_q ? {read_all_q[0], !reading} : '0;
    junk_q     <= passing_q && read_all_q[1] && pass_room_q && !junk_q;

    // A pass of no generations only draws.
    pass_valid_q <= passing_q && (steps_q ? stepped_valid : old_valid);
    pass_cells_q <= steps_q ? stepped_cells : old_cells;
  end

  life_ddr_pen_queue pen_queue (
    .clk_i(board_clk_i), .forget_i(rst_i || job_i.erase), .paint_i, .room_o(reply_o.paint_room),
    .waits_o(cell_waits), .place_o(pen_cell), .take_i(chosen && doing.edits), .alive_o(pen_alive)
  );

  // The pass that draws the changed board counts it afresh.
  life_editor #(.LANES(64), .LANE_BITS(6)) editor (
    .clk_i(board_clk_i), .lane_i(pen_lane), .alive_i(pen_alive), .valid_i(read_valid && doing.edits),
    .cells_i(read_cells), .valid_o(edited), .cells_o(edited_cells), .born_o(unused_born),
    .died_o(unused_died)
  );

  life_saver #(.LANES(64), .ADDRESS_BITS(22)) saver (
    .clk_i(job_clk_i), .run_i(job_i.saving), .last_word_i(more_words), .done_o(reply_o.saved),
    .read_o(save_read), .address_o(unused_save_address), .read_taken_i(taken && doing.saves),
    .read_valid_i(read_valid && doing.saves), .read_cells_i(read_cells),
    .valid_o(save_valid_o), .ready_i(save_ready_i), .cell_o(save_cell_o)
  );

  // ---- To memory

  wire [127:0] sent_cells;
  wire [63:0]  write_cells;
  wire [28:0]  population;
  wire [21:0]  write_place, unused_write_address;
  wire [5:0]   more_written_words;
  wire [2:1]   send;
  wire write, rewound;

  logic dead_valid_q;

  always_ff @(posedge board_clk_i) dead_valid_q <= running && doing.fills && !job_fills && writer_room;

  life_writer #(.LANES(64), .ADDRESS_BITS(22)) writer (
    .clk_i(board_clk_i), .rst_i(held), .rewind_i(rewinds_q), .last_word_i(more_words),
    .full_o(board_full),
    .pass_valid_i(pass_valid_q), .pass_cells_i(pass_cells_q), .word_valid_i, .word_cells_i,
    .dead_valid_i(dead_valid_q), .old_valid_i(1'b0), .old_cells_i(64'd0), .rewrites_i(1'b0),
    .pen_valid_i(edited), .pen_address_i(22'd0), .pen_cells_i(edited_cells),
    .write_o(write), .address_o(unused_write_address), .cells_o(write_cells), .on_board_o(on_board),
    .rewound_o(rewound)
  );

  life_population_counter #(.LANES(64)) counter (
    .clk_i(board_clk_i), .restart_i(rewound), .valid_i(on_board), .cells_i(write_cells),
    .born_i(1'b0), .died_i(1'b0), .population_o(population)
  );

  life_bus::box_t written_box, shown_box;

  life_bounding_box #(.LANES(64)) bounds (
    .clk_i(board_clk_i), .rst_i(held), .restart_i(rewound), .width_i(view.size.x),
    .first_row_i(written_rows.first_row), .last_row_i(written_rows.last_row), .valid_i(on_board),
    .cells_i(write_cells), .last_i(board_full), .busy_o(boxing), .box_o(written_box)
  );

  assign box_o = job_i.loading ? written_box : shown_box;

  life_ddr_writer ddr_writer (
    .clk_i(board_clk_i), .rst_i(held), .start_i(starts_writer_q), .rows_i(written_rows),
    .busy_o(writing),
    .valid_i(write && writes_q), .cells_i(write_cells), .room_o(writer_room), .request_o(requests[2]),
    .place_o(write_place), .more_words_o(more_written_words), .granted_i(granted[2]), .send_i(send[2]),
    .cells_o(sent_cells[127:64])
  );

  // ---- The picture

  localparam integer PICTURE_DEPTH = PICTURE_WORDS * V_ACTIVE + 2, PICTURE_BITS = $clog2(PICTURE_DEPTH);

  wire [PICTURE_BITS-1:0] copied_address;
  wire [10:0]             drawn_row, copied_row;
  wire [5:0]              copied_fraction;
  wire [3:0]              copied_zoom;
  wire [1:0]              drawn_buffer, copied_buffer;
  wire may_copy, copies, copying, lit;

  life_ddr_renderer #(.PICTURE_WORDS(PICTURE_WORDS)) renderer (
    .clk_i(board_clk_i), .run_i(drawing_q), .crop_i(crop), .done_o(rendered), .valid_i(pass_valid_q),
    .cells_i(pass_cells_q), .room_o(renderer_room), .request_o(requests[1]), .row_o(drawn_row),
    .granted_i(granted[1]), .send_i(send[1]), .cells_o(sent_cells[63:0])
  );

  life_ddr_frame_buffers buffers (
    .clk_i(board_clk_i), .rst_i, .hidden_i(job_i.hidden), .begins_i(chosen && will_draw),
    .finished_i(rendered_q), .view_i(view), .counts_i({generation_q, population}), .box_i(written_box),
    .drawn_buffer_o(drawn_buffer), .begun_o(pictures_o.begun), .may_copy_i(may_copy), .copies_o(copies),
    .copied_buffer_o(copied_buffer), .copied_zoom_o(copied_zoom), .copied_fraction_o(copied_fraction),
    .turn_i(steered_i), .present_view_i(view_i), .shown_o(pictures_o.shown), .shown_view_o,
    .shown_counts_o, .shown_box_o(shown_box)
  );

  life_ddr_copier #(.PICTURE_WORDS(PICTURE_WORDS), .V_ACTIVE(V_ACTIVE), .ADDRESS_BITS(PICTURE_BITS)) copier (
    .clk_i(board_clk_i), .rst_i(held), .opening_i(slot_i.opening), .line_i(slot_i.fetch),
    .may_start_o(may_copy), .start_i(copies), .zoom_i(copied_zoom), .fraction_i(copied_fraction),
    .busy_o(copying), .late_o(pictures_o.late), .request_o(requests[0]), .row_o(copied_row),
    .granted_i(granted[0]), .arrived_i(arrived[0]), .address_o(copied_address)
  );

  life_ddr_scanout #(
    .PICTURE_WORDS(PICTURE_WORDS), .DEPTH(PICTURE_DEPTH), .ADDRESS_BITS(PICTURE_BITS)
  ) scanout (
    .clk_i, .rst_i, .write_i(arrived[0]), .write_address_i(copied_address),
    .write_cells_i(arrived_cells),
    .first_band_i(slot_i.first_band), .drawing_i(beam_i.drawing[0]), .advance_i(beam_i.advance != '0),
    .cell_o(lit)
  );

  assign lit_o = {2{lit && pictures_o.shown[8]}};

  // ---- The memory

  localparam [5:0] FRAME_BUFFERS = 6'b100000, MORE_PICTURE_WORDS = 6'(PICTURE_WORDS - 1);

  wire port_busy;

  life_ddr_arbiter arbiter (
    .clk_i(board_clk_i), .rst_i, .held_o(held), .busy_o(port_busy), .requests_i(requests),
    .addresses_i({1'b0, board_q, read_place,
                  1'b0, board_q != doing.passes, write_place,
                  FRAME_BUFFERS, drawn_buffer, drawn_row, 5'd0,
                  FRAME_BUFFERS, copied_buffer, copied_row, 5'd0}),
    .more_words_i({more_read_words, more_written_words, {2{MORE_PICTURE_WORDS}}}),
    .granted_o(granted), .send_o(send), .cells_i(sent_cells), .arrived_o(arrived),
    .arrived_cells_o(arrived_cells), .ddr_o, .ddr_i
  );

  // ---- The reply

  logic wants_pass_q, table_waits_q;

  always_ff @(posedge board_clk_i) begin
    // A pass may still be using the old table.
    table_waits_q <= (job_i.new_rule || (table_waits_q && slot_i.stepping)) && !rst_i;
    wants_pass_q  <= ready && (pass_i.wanted || dirty) && !table_waits_q && !table_i.busy;
  end

  assign reply_o.awake      = has_task || copying || port_busy || table_i.busy;
  assign reply_o.wants_pass = wants_pass_q;
  assign reply_o.passed     = passed;
  assign reply_o.fetching   = 1'b0;
  assign reply_o.fill_table = table_waits_q && !slot_i.stepping;
  assign reply_o.room       = job_fills && writer_room && !board_full;
  assign reply_o.full       = job_fills && board_full;
  assign reply_o.boxed      = !boxing;

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i(board_clk_i), .rst_i(rst_i || held), .armed_o(armed));

  always @(posedge board_clk_i) if (armed) begin
    // A task leaves nothing behind for the next.
    if (chosen) assert (!reading && !writing && board_full && requests[3:1] == '0);
    if (granted[2]) begin
      assert (write_place[21:8] <= written_rows.last_row);
      assert (9'(write_place[7:0]) + 9'(more_written_words) <= {1'b0, written_rows.last_word});
    end
  end
`endif

endmodule
