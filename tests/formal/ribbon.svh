// What both stages' proofs share: the ribbon so far, and when a stage must answer.
//
// The harness provides LANES, ROW_WORDS, HALF_RATE, LATENCY, the inputs, and a stage named `dut`.
// The stage starts in any state, and words come with any gaps.

localparam integer WORD_BITS = $clog2(ROW_WORDS);
localparam integer KEPT      = 2 * ROW_WORDS + 2;

(* anyconst *) wire                 torus;
(* anyconst *) wire [WORD_BITS-1:0] last_word;

wire [7:0] row = 8'(last_word) + 8'd1;

logic [LATENCY+1:0] clocks_q = '0;  // a 1 for each since power-on
logic               was_valid_q = 1'b0, cleared_q;
logic [7:0]         words_q;        // since the stage was emptied; stops at KEPT
logic [KEPT:1]      was_on_board_q;

(* mem2reg *) logic [LANES-1:0] ago_q[0:KEPT];  // ago_q[n] came n words ago

always @* begin
  assume (row >= 2 && row <= ROW_WORDS);
  if (!clocks_q[0]) assume (!run_i);
  if (HALF_RATE && was_valid_q) assume (!valid_i);
end

integer n;
always_ff @(posedge clk_i) begin
  clocks_q    <= {clocks_q, 1'b1};
  was_valid_q <= valid_i;
  cleared_q   <= !run_i;
  if (valid_i) begin
    {ago_q[0], ago_q[1]} <= {2{cells_i}};
    for (n = 2; n <= KEPT; n = n + 1) ago_q[n] <= ago_q[n-1];
    was_on_board_q <= {was_on_board_q, on_board_i};
    if (words_q != KEPT) words_q <= words_q + 1'b1;
  end
  if (cleared_q) words_q <= '0;
end

// Each word completes the neighbourhood of the one a row and a word before it.
wire [LANES+1:0] above  = {ago_q[2*row][0], ago_q[2*row+1], ago_q[2*row+2][LANES-1]};
wire [LANES+1:0] middle = {ago_q[row][0], ago_q[row+1], ago_q[row+2][LANES-1]};
wire [LANES+1:0] below  = {cells_i[0], ago_q[1], ago_q[2][LANES-1]};

wire started  = clocks_q[1];
wire answers  = valid_i && !cleared_q && words_q > row;
wire is_whole = answers && words_q >= 2 * row + 2;
wire on_board = was_on_board_q[row+1];
wire is_dead  = !on_board && !torus;

wire answer_due, cells_due, on_board_due;

life_delay #(.WIDTH(3), .CLOCKS(LATENCY)) due (
  .clk_i, .value_i({answers, is_whole, on_board}), .value_o({answer_due, cells_due, on_board_due})
);

wire judged = clocks_q[LATENCY+1];

always @* if (judged) begin
  assert (valid_o == answer_due);
  if (valid_o) assert (on_board_o == on_board_due);
end

// ---- For the induction: what life_rows holds

(* hierconn *) wire                 \dut.clear_q , \dut.waiting_q , \dut.on_board_q , \dut.primed ;
(* hierconn *) wire [WORD_BITS-1:0] \dut.rows.read_q , \dut.rows.write_q ;
(* hierconn *) wire [2*LANES:0]     \dut.rows.oldest_q ;

generate
  if (HALF_RATE) begin : \dut.rows.g_block_ram
    (* hierconn, mem2reg *) wire [2*LANES:0] \ring.words [0:ROW_WORDS-1];
    (* hierconn *) wire [2*LANES:0] oldest;

    assign next_out = oldest;
    for (genvar place = 0; place < ROW_WORDS; place = place + 1) assign ring_word[place] = \ring.words [place];
  end else begin : \dut.rows.g_lut_ram
    (* hierconn, mem2reg *) wire [2*LANES:0] ring[0:ROW_WORDS-1];

    assign next_out = \dut.rows.oldest_q ;
    for (genvar place = 0; place < ROW_WORDS; place = place + 1) assign ring_word[place] = ring[place];
  end
endgenerate

(* mem2reg *) wire [2*LANES:0] ring_word[0:ROW_WORDS-1];
wire [2*LANES:0] next_out;
wire [7:0]       write_place = \dut.rows.write_q ;

integer age;
reg [2*LANES:0] kept;
always @* begin
  assert (((clocks_q + 1'b1) & clocks_q) == 0);
  if (clocks_q[0]) assert (\dut.clear_q == cleared_q);
  if (clocks_q[1:0] == 2'b01) assert (cleared_q);
  if (started) begin
    assert (words_q <= KEPT && write_place < row);
    assert (words_q >= row || write_place == words_q);
    assert (\dut.rows.read_q == (write_place == last_word ? 0 : write_place + 1));
    assert (\dut.primed == (words_q >= row));
    assert (\dut.waiting_q == (words_q > row));
    if (words_q > row) assert (\dut.on_board_q == on_board);
    if (!was_valid_q) assert (words_q == 0 || \dut.rows.oldest_q == next_out);
  end

  for (age = 1; age <= ROW_WORDS; age = age + 1) begin
    kept = age == row ? next_out : ring_word[write_place >= age ? write_place - age : write_place + row - age];
    if (started && age <= row) begin
      if (words_q >= age) assert (kept[2*LANES:LANES] == {was_on_board_q[age], ago_q[age]});
      if (words_q >= age + row) assert (kept[LANES-1:0] == ago_q[age+row]);
    end
  end
end
