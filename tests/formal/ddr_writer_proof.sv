// Claims, for any task, any resets, any port that keeps port_promises, and any source that stops
// within 250 words:
//   - life_ddr_writer's FIFO never overflows or underflows;
//   - if the task starts on its board, no burst leaves the board, however many words come.
`default_nettype none

module ddr_writer_proof (
  input wire        clk_i,
  input wire        held_i,
  input wire        start_i,
  input wire [13:0] first_row_i,
  input wire [15:0] more_rows_i,
  input wire        valid_i,
  input wire [63:0] cells_i,
  input wire        granted_i,
  input wire        send_i
);

  logic [13:0] last_row_q;
  logic [7:0]  first_word_q, last_word_q;

  (* anyseq *) wire [29:0] next_task;

  wire [13:0] row;
  wire [7:0]  word;
  wire [6:0]  unsent;
  wire [5:0]  more_words;
  wire        busy, room, request;

  life_ddr_writer dut (
    .clk_i, .rst_i(held_i), .start_i,
    .rows_i({first_row_i, more_rows_i, last_row_q, first_word_q, last_word_q}),
    .busy_o(busy), .valid_i, .cells_i,
    .room_o(room), .request_o(request), .place_o({row, word}), .more_words_o(more_words),
    .granted_i, .send_i
  );

  port_promises promises (
    .clk_i, .held_i, .requests_i({1'b0, request, 2'd0}), .more_words_i({6'd0, more_words, 12'd0}),
    .granted_i({1'b0, granted_i, 2'd0}), .send_i({send_i, 1'b0}), .arrived_i(2'd0), .unsent_o(unsent)
  );

  (* hierconn *) wire [9:0] \dut.count ;
  (* hierconn *) wire       \dut.asking , \dut.burst_valid , \dut.bursts.in_halo_q ;

  logic [7:0] too_late_q;  // words since room_o fell
  logic [3:0] was_held_q = '0;
  logic       on_board_q;

  // A task is set up, and starts, only while there is none.
  always_ff @(posedge clk_i) begin
    was_held_q <= {was_held_q, 1'b1};
    too_late_q <= room || held_i ? '0 : too_late_q + valid_i;
    if (!\dut.asking && !start_i) {last_row_q, first_word_q, last_word_q} <= next_task;
    if (start_i) on_board_q <= first_row_i <= last_row_q && first_word_q <= last_word_q;
  end

  always @* begin
    if (!was_held_q[3]) assume (held_i);
    if (\dut.asking ) assume (!start_i);
    if (too_late_q == 250) assume (!valid_i);
  end

  always @* if (!held_i) begin
    if (valid_i) assert (\dut.count < 512);
    if (send_i) assert (\dut.count > 0);
    if (granted_i && on_board_q) assert (row <= last_row_q && 9'(word) + more_words <= last_word_q);
    cover (send_i && unsent == 2 && on_board_q);

    // For the induction.
    assert (too_late_q <= 250 && \dut.count <= 257 + too_late_q && \dut.count >= unsent);
    if (\dut.burst_valid ) assert (\dut.asking );
    if (\dut.asking && on_board_q) begin
      assert (row <= last_row_q && first_word_q <= word && word <= last_word_q && !\dut.bursts.in_halo_q );
    end
  end

endmodule

`default_nettype wire
