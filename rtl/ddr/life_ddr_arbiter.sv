// life_ddr_arbiter: the one way to the memory (docs/spec/xl-core.md, "The memory port").
//
// It serves two readers and two writers, a burst at a time. Only one reader at a time has words
// on their way, so the words need no tags.
// Timing: a request, with its address and length, holds until it is granted. A request is looked
//         at no sooner than four clocks after the last grant or send.
// Reset:  an abandoned burst can wedge the memory until a reboot, so nothing here is reset. The
//         clients are: held_o lasts from rst_i until every burst is over.

module life_ddr_arbiter (
  input  wire                    clk_i,
  input  wire                    rst_i,
  output wire                    held_o,
  output wire                    busy_o,

  // Client 0 is the most urgent. 0 and 3 read; 1 and 2 write.
  input  wire  [3:0]             requests_i,
  input  wire  [95:0]            addresses_i,   // 24 bits each
  input  wire  [23:0]            more_words_i,  // 6 bits each: the length less one
  output wire  [3:0]             granted_o,

  output wire  [2:1]             send_o,
  input  wire  [127:0]           cells_i,    // 64 bits for each writer, two clocks after send_o
  output wire  [1:0]             arrived_o,  // for clients 3 and 0
  output logic [63:0]            arrived_cells_o,

  output life_bus::ddr_request_t ddr_o,
  input  life_bus::ddr_reply_t   ddr_i
);

  localparam [4:0] REGION = 5'h06;  // bytes from 0x30000000, in words of eight

  // ---- Whose turn it is

  logic [3:0] eligible_q = '0, granted_q = '0;
  logic [4:0] lately_q = '0;  // it granted or sent, so many clocks ago
  logic [2:1] writer_q = '0;  // has words left to send
  logic held_q = 1'b1, free_q = 1'b0, granting_q = 1'b0, urgent_reader_q = 1'b0;
  logic was_reset_q = 1'b0;  // at power-on the reset takes some clocks to get here
  logic [8:0] due_q = '0;  // words that the memory owes
  logic none_due_q = 1'b1;
  wire  room, queue_empty;

  wire at_rest = lately_q == '0 && !granting_q;
  wire grants  = free_q && room;
  wire holds   = rst_i || (held_q && !(was_reset_q && at_rest && none_due_q));

  assign granted_o = granted_q;

  life_copy for_clients (.clk_i, .value_i(holds), .value_o(held_o));

  always_ff @(posedge clk_i) begin
    eligible_q      <= requests_i;
    eligible_q[0]   <= requests_i[0] && (urgent_reader_q ? !due_q[8] : none_due_q);
    eligible_q[3]   <= requests_i[3] && !requests_i[0] && (urgent_reader_q ? none_due_q : !due_q[8]);
    granted_q[0]    <= grants && eligible_q[0];
    granted_q[1]    <= grants && eligible_q[1:0] == 2'b10;
    granted_q[2]    <= grants && eligible_q[2:0] == 3'b100;
    granted_q[3]    <= grants && eligible_q[3:0] == 4'b1000;
    granting_q      <= grants && eligible_q != '0;
    was_reset_q     <= was_reset_q || rst_i;
    free_q          <= at_rest && !held_q && !rst_i && !(grants && eligible_q != '0);
    lately_q        <= {lately_q[3:0], granting_q || writer_q != '0};
    held_q          <= holds;
    if (granted_q[0] || granted_q[3]) urgent_reader_q <= granted_q[0];
  end

  // ---- The burst

  logic [23:0] address, address_q;
  logic [5:0]  more_words, more_words_q;
  logic [6:0]  length_q, words_left_q;  // the second less two, so that its sign marks the last
  logic [2:1]  send_q = '0;
  logic [2:0]  sent_q = '0;
  logic [1:0]  reads_q = '0;
  logic        from_second_q, push_q = 1'b0, writes_q;
  logic [63:0] cells_q;

  integer n;
  always @* begin
    {address, more_words} = '0;
    for (n = 0; n < 4; n = n + 1) begin
      address    = address | (granted_q[n] ? addresses_i[24*n+:24] : '0);
      more_words = more_words | (granted_q[n] ? more_words_i[6*n+:6] : '0);
    end
  end

  logic [2:1] starting_q = '0;

  wire sends = writer_q != '0 && room;

  assign send_o = send_q;

  always_ff @(posedge clk_i) begin
    if (granting_q) {address_q, more_words_q, from_second_q} <= {address, more_words, granted_q[2]};
    length_q <= 7'(more_words_q) + 7'd1;

    starting_q <= granted_q[2:1];
    send_q     <= room ? writer_q : '0;
    if (sends) words_left_q <= words_left_q - 1'b1;
    if (sends && words_left_q[6]) writer_q <= '0;
    if (starting_q != '0) {writer_q, words_left_q} <= {starting_q, 7'(more_words_q) - 7'd1};

    sent_q   <= {sent_q[1:0], sends};
    reads_q  <= {reads_q[0], granted_q[0] || granted_q[3]};
    push_q   <= sent_q[2] || reads_q[0];
    writes_q <= sent_q[2];
    cells_q  <= !sent_q[2] ? '0 : from_second_q ? cells_i[127:64] : cells_i[63:0];
  end

  wire [23:0] beat_address;
  wire [6:0]  beat_length;
  wire [63:0] beat_cells;
  wire        read, write;

  life_ddr_queue #(.WIDTH(24 + 7 + 64)) queue (
    .clk_i, .push_i(push_q), .writes_i(writes_q), .beat_i({address_q, length_q, cells_q}),
    .room_o(room), .busy_i(ddr_i.busy), .read_o(read), .write_o(write),
    .beat_o({beat_address, beat_length, beat_cells}), .empty_o(queue_empty)
  );

  assign ddr_o = {read, write, REGION, beat_address, 1'b0, beat_length, beat_cells};

  // ---- The answers

  logic       answer_q = 1'b0;
  logic [1:0] arrived_q = '0;
  logic [7:0] change_q = '0;
  logic [63:0] answer_cells_q;

  assign arrived_o = arrived_q;
  assign busy_o    = held_q || !at_rest || !none_due_q || !queue_empty;

  always_ff @(posedge clk_i) begin
    {answer_q, answer_cells_q} <= {ddr_i.valid, ddr_i.data};
    arrived_cells_o <= answer_cells_q;
    arrived_q       <= answer_q ? {!urgent_reader_q, urgent_reader_q} : '0;

    change_q   <= (reads_q[1] ? 8'(length_q) : '0) - 8'(answer_q);
    due_q      <= due_q + {change_q[7], change_q};
    none_due_q <= due_q == '0;
  end

`ifdef LIFE_ASSERT
  always @(posedge clk_i) begin
    assert ($onehot0(granted_q));
    // The memory answers only what it was asked.
    if (answer_q) assert (due_q + {change_q[7], change_q} != '0);
  end
`endif

endmodule
