// life_loader: takes a file byte by byte and writes the board (docs/spec/core.md, "Loading").
//
// Timing: a byte every eight clocks, unless it starts the board or finishes words or rows.
// Reset:  run_i low forgets the file; it must stay low for eight clocks. The results hold from
//         `done` until a clock after run_i falls.

module life_loader #(
  parameter integer XL    = 0,
  parameter integer LANES = 200
) (
  input  wire              clk_i,
  input  wire              run_i,
  input  life_bus::size_t  chosen_size_i,

  input  wire              valid_i,
  output logic             ready_o,
  input  wire  [7:0]       byte_i,
  input  wire              end_i,
  input  wire  [1:0]       kind_i,

  // To life_writer.
  output logic             rewind_o,
  input  wire              room_i,
  input  wire              full_i,
  output wire              word_valid_o,
  output wire  [LANES-1:0] word_cells_o,

  output life_bus::load_t  result_o
);

  logic [7:0] byte_q;
  logic [5:0] age_q;  // bit n: the byte came n clocks ago; the last bit stays until the next
  logic [2:0] fault_q;
  logic clear_q, end_q, raw_q, skipping_q, for_rle_q, for_mem_q, done_q, touched_q, has_rule_q;
  wire rle_busy, rle_finished, header_accepted, run_ready, mem_ready, margins_busy;
  wire overflow, exact;
  life_bus::size_t text_size, board_size;
  wire [2:0] rle_fault;

  // A .MEM byte is a run as it stands.
  logic mem_valid_q;
  wire        mem_alive  = raw_q ? byte_q[0] : byte_q[7];
  logic [7:0] mem_length_q;

  wire take    = valid_i && ready_o;
  wire is_text = kind_i == life_pkg::KIND_TEXT;
  wire settled = age_q[5] && !rle_busy && !mem_valid_q;

  always_ff @(posedge clk_i) begin
    clear_q <= !run_i;

    if (take) begin
      byte_q     <= end_i ? '0 : byte_i;
      end_q      <= end_i;
      has_rule_q <= is_text;
      raw_q      <= kind_i == life_pkg::KIND_MEM_RAW;
    end
    for_rle_q <= take && is_text;
    for_mem_q <= take && !is_text && !end_i;

    age_q   <= {age_q[4] || (age_q[5] && !take), age_q[3:0], take};
    ready_o <= settled && !end_q && !take;

    mem_length_q <= raw_q ? 8'd1 : 8'(byte_q[6:0]) + 8'd1;
    mem_valid_q  <= (for_mem_q && !skipping_q) || (mem_valid_q && !mem_ready);

    rewind_o <= header_accepted || (for_mem_q && !touched_q);
    if (rewind_o) touched_q <= 1'b1;

    if (clear_q) begin
      age_q <= 6'b100000;
      {ready_o, end_q, mem_valid_q, touched_q} <= '0;
    end
  end

  // The first fault counts. After it, or after an RLE's end mark, bytes are taken and dropped.
  logic [3:0] ended_q;
  logic       wrong_length_q;

  always_ff @(posedge clk_i) begin
    ended_q[0]     <= end_q && settled && run_ready && !margins_busy;
    ended_q[3:1]   <= ended_q[0] ? ended_q[2:0] : '0;
    wrong_length_q <= !has_rule_q && (overflow || (ended_q[0] && !(touched_q && exact)));
    done_q         <= ended_q[3] && ended_q[0];

    if (fault_q == life_pkg::FAULT_NONE) begin
      fault_q <= wrong_length_q ? life_pkg::FAULT_FORMAT : rle_fault;
    end
    if (rle_finished || rle_fault != life_pkg::FAULT_NONE || wrong_length_q) skipping_q <= 1'b1;

    if (clear_q) {ended_q, done_q, fault_q, skipping_q} <= '0;
  end

  assign result_o.done     = done_q;
  assign result_o.fault    = fault_q;
  assign result_o.touched  = touched_q;
  assign result_o.has_rule = has_rule_q;
  assign result_o.size     = board_size;

  wire [14:0] rle_length, mem_run_length;
  wire        rle_valid, rle_alive, mem_run_valid, mem_run_alive;

  generate
    if (XL != 0) begin : g_mem_in_the_middle
      logic [29:0] size_q;
      wire  [29:0] mem_size;

      life_mem_margins margins (
        .clk_i, .clear_i(clear_q), .run_i(touched_q && !has_rule_q), .chosen_i(chosen_size_i),
        .size_o(mem_size), .busy_o(margins_busy), .valid_i(mem_valid_q), .ready_o(mem_ready),
        .alive_i(mem_alive), .length_i(mem_length_q), .valid_o(mem_run_valid), .ready_i(run_ready),
        .alive_o(mem_run_alive), .length_o(mem_run_length)
      );

      always_ff @(posedge clk_i) size_q <= has_rule_q ? text_size : mem_size;

      assign board_size = size_q;
    end else begin : g_mem_fills_the_board
      assign {mem_run_valid, mem_run_alive, mem_run_length} =
          {mem_valid_q, mem_alive, 15'(mem_length_q)};
      assign {mem_ready, margins_busy, board_size} = {run_ready, 1'b0, text_size};
    end
  endgenerate

  life_rle_reader #(.XL(XL)) rle (
    .clk_i, .clear_i(clear_q), .chosen_size_i, .board_size_o(text_size),
    .valid_i(for_rle_q && !skipping_q), .byte_i(byte_q), .end_i(end_q), .busy_o(rle_busy),
    .header_accepted_o(header_accepted), .finished_o(rle_finished), .fault_o(rle_fault),
    .generation_o(result_o.generation), .family_o(result_o.family), .letters_o(result_o.letters),
    .edges_o(result_o.edges), .widened_o(result_o.widened),
    .run_valid_o(rle_valid), .run_ready_i(run_ready), .run_alive_o(rle_alive),
    .run_length_o(rle_length)
  );

  life_run_packer #(.LANES(LANES)) packer (
    .clk_i, .clear_i(clear_q),
    .run_valid_i(rle_valid || mem_run_valid), .run_ready_o(run_ready),
    .run_alive_i(has_rule_q ? rle_alive : mem_run_alive),
    .run_length_i(has_rule_q ? rle_length : mem_run_length),
    .room_i, .full_i, .valid_o(word_valid_o), .cells_o(word_cells_o),
    .overflow_o(overflow), .exact_o(exact)
  );

endmodule
