// Claims, for any clients, any resets of two clocks or more, and any memory that answers only what
// it was asked:
//   - life_ddr_arbiter queues only whole bursts, and the queue neither overflows nor runs dry in one.
//     With ddr_queue_proof, those are the rules of docs/spec/xl-core.md, "The memory port";
//   - it keeps port_promises.
`default_nettype none

module ddr_port_proof (
  input wire         clk_i,
  input wire         rst_i,
  input wire [3:0]   requests_i,
  input wire [95:0]  addresses_i,
  input wire [23:0]  more_words_i,
  input wire [127:0] cells_i,
  input wire         ddr_busy_i,
  input wire         ddr_read_valid_i,
  input wire [63:0]  ddr_read_data_i
);

  life_bus::ddr_request_t pins;

  wire [9:0]  owed_0, owed_3;
  wire [6:0]  unsent;
  wire [3:0]  granted;
  wire [2:1]  send;
  wire [1:0]  arrived;
  wire held, second_writer;

  life_ddr_arbiter dut (
    .clk_i, .rst_i, .held_o(held), .requests_i, .addresses_i, .more_words_i, .granted_o(granted),
    .send_o(send), .cells_i, .arrived_o(arrived), .ddr_o(pins),
    .ddr_i({ddr_busy_i, ddr_read_valid_i, ddr_read_data_i})
  );

  port_promises #(.ASSUMED(0)) promises (
    .clk_i, .held_i(held), .requests_i, .more_words_i, .granted_i(granted), .send_i(send),
    .arrived_i(arrived), .unsent_o(unsent), .second_writer_o(second_writer), .owed_o({owed_3, owed_0})
  );

  // The clients' copy has no initial value. Nothing is granted in the clock that it takes to get one.
  initial assume (held);

  // ---- The beats that enter the queue make whole bursts of 1 to 64 words

  (* hierconn *) wire        \dut.push_q , \dut.writes_q ;
  (* hierconn *) wire [23:0] \dut.address_q ;
  (* hierconn *) wire [6:0]  \dut.length_q ;

  logic [30:0] last_burst_q;
  logic [9:0]  unanswered_q = '0;
  logic [5:0]  beats_left_q = '0;
  logic [1:0]  was_reset_q = '1;

  wire [30:0] burst_in = {\dut.address_q , \dut.length_q };
  wire        asks     = \dut.push_q && !\dut.writes_q ;

  always_ff @(posedge clk_i) begin
    was_reset_q  <= {was_reset_q, rst_i};
    unanswered_q <= unanswered_q + (asks ? 10'(\dut.length_q ) : 10'd0) - 10'(ddr_read_valid_i);
    if (\dut.push_q ) last_burst_q <= burst_in;
    if (\dut.push_q && \dut.writes_q ) begin
      beats_left_q <= (beats_left_q != 0 ? beats_left_q : \dut.length_q [5:0]) - 6'd1;
    end
  end

  always @* begin
    if (was_reset_q == 2'b01) assume (rst_i);
    if (ddr_read_valid_i) assume (unanswered_q != 0);

    if (\dut.push_q ) assert (\dut.length_q >= 1 && \dut.length_q <= 64);
    if (\dut.push_q && beats_left_q != 0) assert (\dut.writes_q && burst_in == last_burst_q);
  end

  // ---- The queue neither overflows, nor runs dry within a burst

  (* hierconn *) wire [15:0] \dut.queue.level_q ;
  (* hierconn *) wire        \dut.queue.pushed_q ;

  // Its level counts a beat a clock after that enters, and the pins can show it a clock later.
  logic [1:0] in_burst_q = '0;

  always_ff @(posedge clk_i) in_burst_q <= {in_burst_q[0], beats_left_q != 0};

  always @* begin
    assert (!\dut.queue.level_q [13] && (\dut.queue.level_q & \dut.queue.level_q + 1'b1) == '0);
    if (in_burst_q[1]) assert (pins.read || pins.write);
    assert (!pins.burst[7] && pins.address >> 24 == 'h30000000 >> 27);

    cover (pins.write && !ddr_busy_i && beats_left_q != 0 && held);
    cover (arrived[1] && pins.write);
  end

  // ---- For the induction: the port's counters agree with the promises'

  (* hierconn *) wire [8:0] \dut.due_q ;
  (* hierconn *) wire [7:0] \dut.change_q ;
  (* hierconn *) wire [6:0] \dut.words_left_q ;
  (* hierconn *) wire [5:0] \dut.more_words_q ;
  (* hierconn *) wire [2:0] \dut.sent_q ;
  (* hierconn *) wire [1:0] \dut.writer_q , \dut.starting_q , \dut.reads_q ;
  (* hierconn *) wire       \dut.answer_q , \dut.urgent_reader_q ;

  // A hierconn wire loses the initial value that the design gives it.
  initial assume ({
    \dut.queue.level_q , \dut.queue.pushed_q , \dut.push_q ,
    \dut.due_q , \dut.change_q , \dut.sent_q , \dut.writer_q , \dut.starting_q , \dut.reads_q ,
    \dut.answer_q , \dut.urgent_reader_q } == '0);

  wire [9:0] length    = 10'(\dut.more_words_q ) + 10'd1;
  wire [6:0] to_send   = \dut.starting_q != 0 ? length : \dut.writer_q != 0 ? \dut.words_left_q + 7'd2 : 0;
  wire [7:0] to_push   = 8'(to_send) + \dut.sent_q [0] + \dut.sent_q [1] + \dut.sent_q [2] +
                         (\dut.push_q && \dut.writes_q );
  wire [9:0] owed      = unanswered_q + (\dut.reads_q != 0 ? length : 0) + \dut.answer_q + (arrived != 0);

  always @* begin
    assert (to_send <= 64 && unsent == to_send + (send != 0));
    if (\dut.writer_q != 0) assert (\dut.writer_q == {second_writer, !second_writer} && to_send != 0);
    if (beats_left_q != 0) assert (to_push == beats_left_q && last_burst_q == burst_in);
    else assert (to_push == 0 || to_push == length);

    assert (unanswered_q < 320);
    assert (unanswered_q + \dut.answer_q == 10'(10'(\dut.due_q ) + {{2{\dut.change_q [7]}}, \dut.change_q }));
    assert ({owed_3, owed_0} == (\dut.urgent_reader_q ? {10'd0, owed} : {owed, 10'd0}));
  end

endmodule

`default_nettype wire
