// Claim: neither FIFO of life_ddr_renderer overflows or underflows, for any view, any port that keeps
// port_promises, and any source that stops within 250 words.
`default_nettype none

module ddr_renderer_proof (
  input wire             clk_i,
  input wire             run_i,
  input wire             valid_i,
  input wire             granted_i,
  input wire             send_i,
  input life_bus::crop_t next_crop_i
);

  localparam integer PICTURE_WORDS = 30;

  life_bus::crop_t crop_q;

  logic [7:0]  too_late_q = '0;  // words since room_o fell
  logic [4:0]  stopped_q = '0;   // clocks since run_i fell; stops at 24
  logic        running_q = 1'b0;

  wire [2:0] halvings = crop_q.halvings;
  wire [6:0] unsent;
  wire       room, request;

  life_ddr_renderer #(.PICTURE_WORDS(PICTURE_WORDS)) dut (
    .clk_i, .run_i, .crop_i(crop_q), .valid_i, .cells_i(64'd0),
    .room_o(room), .request_o(request), .granted_i, .send_i
  );

  port_promises promises (
    .clk_i, .held_i(!run_i), .requests_i({2'd0, request, 1'b0}),
    .more_words_i({12'd0, 6'(PICTURE_WORDS - 1), 6'd0}), .granted_i({2'd0, granted_i, 1'b0}),
    .send_i({1'b0, send_i}), .arrived_i(2'd0), .unsent_o(unsent)
  );

  // As with life_ddr_descriptor, a task has 24 clocks to be set up.
  always_ff @(posedge clk_i) begin
    running_q  <= run_i;
    stopped_q  <= run_i ? '0 : stopped_q + (stopped_q < 24);
    too_late_q <= room || !run_i ? '0 : too_late_q + valid_i;
    if (stopped_q == 1) crop_q <= next_crop_i;
  end

  (* hierconn *) wire [9:0] \dut.queued ;
  (* hierconn *) wire [7:0] \dut.unsent ;
  (* hierconn *) wire       \dut.take ;

  wire runs = run_i && running_q;

  always @* begin
    if (!running_q && stopped_q < 24) assume (!run_i);
    assume (halvings <= 4);
    if (too_late_q == 250) assume (!valid_i);
  end

  always @* if (runs) begin
    if (valid_i) assert (\dut.queued < 512);
    if (\dut.take ) assert (\dut.queued > 0);
    assert (\dut.unsent <= 2 * PICTURE_WORDS);  // it has room for four rows
    if (send_i) assert (\dut.unsent > 0);
    cover (send_i && unsent == 1);
  end

  // ---- For the induction. One row at a time is merged, waits, or is reduced to a fixed timetable.

  (* hierconn *) wire       \dut.merged , \dut.row_waits_q , \dut.reduces_q ;
  (* hierconn *) wire       \dut.merger.in_row_q , \dut.reducer.reading_q ;
  (* hierconn *) wire [4:0] \dut.merger.between_q ;
  (* hierconn *) wire [9:0] \dut.reducer.words_left_q ;

  localparam integer FIRST_HALVER = 10, REDUCED = FIRST_HALVER + 4;  // clocks to reach each

  logic [9:0] age_q;  // of the row in the reducer; 0 if there is none

  wire [9:0] words = 10'(PICTURE_WORDS) << halvings;
  wire [9:0] places_of_row = {
    \dut.merger.in_row_q , \dut.merger.between_q , \dut.merged ,
    \dut.row_waits_q , \dut.reduces_q , age_q != 0
  };

  function automatic [9:0] words_past(input [9:0] clocks);
    words_past = age_q < clocks ? '0 : age_q - clocks < words ? age_q - clocks : words;
  endfunction

  always_ff @(posedge clk_i) begin
    age_q <= !running_q || age_q == words + REDUCED ? '0 : age_q + (\dut.reduces_q || age_q != 0);
  end

  always @* if (runs) begin
    assert (too_late_q <= 250 && \dut.queued <= 257 + too_late_q);
    assert ($onehot0(places_of_row) && age_q <= words + REDUCED && !(request && age_q != 0));
    assert (\dut.reducer.reading_q == (age_q != 0 && age_q <= words + 1));
    if (\dut.reducer.reading_q ) assert (\dut.reducer.words_left_q == 10'(words - age_q));
    assert (unsent <= PICTURE_WORDS);
    assert (\dut.unsent == unsent + (request ? PICTURE_WORDS : words_past(REDUCED) >> halvings));
  end

  genvar n;
  generate
    // The block's name completes that of its wire.
    for (n = 0; n < 4; n = n + 1) begin : \dut.reducer.g_halver
      (* hierconn *) wire second_q;

      wire [9:0] taken = words_past(FIRST_HALVER + n);

      always @* if (runs && n < halvings) assert (second_q== taken[n]);
    end
  endgenerate

endmodule

`default_nettype wire
