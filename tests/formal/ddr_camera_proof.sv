// Claim: neither FIFO of life_ddr_camera overflows or underflows, for any view, any port that keeps
// port_promises, and any source that stops within 250 words.
`default_nettype none

module ddr_camera_proof #(
  parameter integer PICTURE_WORDS = 2,
  parameter integer HALVINGS      = 0,
  parameter integer FIFO          = 0  // 0 for the board's rows, 1 for the picture's
) (
  input wire        clk_i,
  input wire        run_i,
  input wire        valid_i,
  input wire        granted_i,
  input wire        send_i,
  input wire [90:0] next_view_i
);

  logic [90:0] view_q;
  logic [7:0]  too_late_q = '0;  // words since room_o fell
  logic [4:0]  stopped_q = '0;   // clocks since run_i fell; stops at 24
  logic        running_q = 1'b0;

  wire [6:0] unsent;
  wire       room, request;

  life_ddr_camera #(.PICTURE_WORDS(PICTURE_WORDS)) dut (
    .clk_i, .run_i, .corner_i(view_q[33:0]), .wrapped_column_i(view_q[47:34]),
    .halvings_i(3'(HALVINGS)), .torus_i(view_q[90]), .inverted_i(1'b0), .last_word_i(view_q[58:51]),
    .more_rows_i(view_q[74:59]), .more_view_rows_i(16'(view_q[89:75])), .valid_i, .cells_i(64'd0),
    .room_o(room), .request_o(request), .granted_i, .send_i
  );

  port_promises promises (
    .clk_i, .held_i(!run_i), .requests_i({2'd0, request, 1'b0}),
    .more_words_i({12'd0, 6'(PICTURE_WORDS - 1), 6'd0}), .granted_i({2'd0, granted_i, 1'b0}),
    .send_i({1'b0, send_i}), .arrived_i(2'd0), .unsent_o(unsent)
  );

  // As in life_ddr_agenda, a task has 24 clocks to be set up.
  always_ff @(posedge clk_i) begin
    running_q  <= run_i;
    stopped_q  <= run_i ? '0 : stopped_q + (stopped_q < 24);
    too_late_q <= room || !run_i ? '0 : too_late_q + valid_i;
    if (stopped_q == 1) view_q <= next_view_i;
  end

  (* hierconn *) wire [9:0] \dut.queued ;
  (* hierconn *) wire [7:0] \dut.unsent ;
  (* hierconn *) wire       \dut.take ;

  always @* begin
    if (!running_q && stopped_q < 24) assume (!run_i);
    if (FIFO == 0 && too_late_q == 250) assume (!valid_i);
  end

  always @* if (run_i && running_q) begin
    if (FIFO == 0) begin
      if (valid_i) assert (\dut.queued < 512);
      if (\dut.take ) assert (\dut.queued > 0);

      // For the induction.
      assert (too_late_q <= 250 && \dut.queued <= 257 + too_late_q);
    end else begin
      // It has room for four of the widest rows.
      assert (\dut.unsent <= 2 * PICTURE_WORDS);
      if (send_i) assert (\dut.unsent > 0);
    end
    cover (send_i && unsent == 1);
  end

endmodule

`default_nettype wire
