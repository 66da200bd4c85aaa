// What both stages' proofs share: the stream so far, and when a stage must answer.
//
// The harness provides LANES, ROW_WORDS, HALF_RATE, LATENCY, the inputs, their `cells`, and a stage named `dut`.
// The stage starts in any state, and with HALF_RATE words come with any gaps.

localparam integer WORD_BITS = $clog2(ROW_WORDS);
localparam integer KEPT      = 2 * ROW_WORDS + 2;

(* anyconst *) wire                 torus, is_open;
(* anyconst *) wire [WORD_BITS-1:0] last_word;

wire [7:0] row = 8'(last_word) + 8'd1;

logic [LATENCY+1:0] clocks_q = '0;  // a 1 for each since power-on
logic               was_valid_q = 1'b0, cleared_q;
logic [7:0]         words_q;        // since the stage was emptied; stops at KEPT
logic [KEPT:1]      was_on_board_q;

(* mem2reg *) logic [LANES-1:0] ago_q[0:KEPT];  // ago_q[n] came n words ago

always @* begin
  assume (row >= 2 && row <= ROW_WORDS);
  assume (!(torus && is_open));
  if (!clocks_q[0]) assume (!run_i);
  if (HALF_RATE && was_valid_q) assume (!valid_i);
  if (!HALF_RATE) assume (row == ROW_WORDS);
  if (!HALF_RATE && words_q != 0 && !cleared_q) assume (valid_i);
end

integer n;
always_ff @(posedge clk_i) begin
  clocks_q    <= {clocks_q, 1'b1};
  was_valid_q <= valid_i;
  cleared_q   <= !run_i;
  if (valid_i) begin
    {ago_q[0], ago_q[1]} <= {2{cells}};
    for (n = 2; n <= KEPT; n = n + 1) ago_q[n] <= ago_q[n-1];
    was_on_board_q <= {was_on_board_q, on_board_i};
    if (words_q != KEPT) words_q <= words_q + 1'b1;
  end
  if (cleared_q) words_q <= '0;
end

// Each word completes the neighbourhood of the one a row and a word before it.
wire [LANES+1:0] above  = {ago_q[2*row][0], ago_q[2*row+1], ago_q[2*row+2][LANES-1]};
wire [LANES+1:0] middle = {ago_q[row][0], ago_q[row+1], ago_q[row+2][LANES-1]};
wire [LANES+1:0] below  = {cells[0], ago_q[1], ago_q[2][LANES-1]};

wire started  = clocks_q[1];
wire answers  = valid_i && !cleared_q && words_q > row;
wire is_whole = answers && words_q >= 2 * row + 2;
wire on_board = was_on_board_q[row+1];
wire is_dead  = !on_board && !torus;

wire             in_outer_row = !was_on_board_q[2*row+1] || !was_on_board_q[1];
wire [LANES-1:0] outermost    = {LANES{in_outer_row}} | LANES'(!was_on_board_q[row+2]) |
                                LANES'(!was_on_board_q[row]) << LANES - 1;
wire [LANES-1:0] doomed       = is_open ? outermost : '0;

wire answer_due, cells_due, on_board_due;

life_delay #(.WIDTH(3), .CLOCKS(LATENCY)) due (
  .clk_i, .value_i({answers, is_whole, on_board}), .value_o({answer_due, cells_due, on_board_due})
);

wire judged = clocks_q[LATENCY+1];

always @* if (judged) begin
  assert (valid_o == answer_due);
  if (valid_o) assert (on_board_o == on_board_due);
end

// ---- For the induction: what life_line_buffers holds

(* hierconn *) wire                 \dut.clear , \dut.torus , \dut.waiting_q , \dut.is_open , \dut.primed ;
(* hierconn *) wire [WORD_BITS-1:0] \dut.buffers.read_q ;

wire waiting_on_board, at_left;  // the harness finds them in its stage

// {whether each is on the board, a word, the word a row before it}
(* mem2reg *) wire [2*LANES+1:0] kept_ago[1:ROW_WORDS];

function automatic [7:0] behind(input [7:0] place, input [7:0] words);
  behind = place >= words ? place - words : place + row - words;
endfunction

generate
  if (HALF_RATE) begin : \dut.buffers.g_block_ram
    (* hierconn, mem2reg *) wire [2*LANES+1:0] \ring.words [0:ROW_WORDS-1];
    (* hierconn *) wire [2*LANES+1:0]   oldest, oldest_q;
    (* hierconn *) wire [WORD_BITS-1:0] write_q;

    for (genvar age = 1; age <= ROW_WORDS; age = age + 1) begin : g_age
      assign kept_ago[age] = age == row ? oldest : \ring.words [behind(write_q, age)];
    end

    always @* if (started) begin
      assert (write_q == behind(\dut.buffers.read_q , 1));
      if (!was_valid_q) assert (words_q == 0 || oldest_q == oldest);
    end
  end else begin : \dut.buffers.g_lut_ram
    (* hierconn, mem2reg *) wire [2*LANES-1:0] \g_slice[0].buffer.ring [0:ROW_WORDS-1];
    (* hierconn *) wire [2*LANES-1:0]   \g_slice[0].buffer.value_o ;
    (* hierconn *) wire [WORD_BITS-1:0] \g_slice[0].buffer.read_q , \g_slice[0].buffer.write_q ;
    (* hierconn *) wire [2*ROW_WORDS+1:2] \flags.line_q ;

    wire [7:0] read = \g_slice[0].buffer.read_q , write = \g_slice[0].buffer.write_q ;

    for (genvar age = 1; age <= ROW_WORDS; age = age + 1) begin : g_age
      assign kept_ago[age] = {
        \flags.line_q [2*age+:2],
        age == row ? \g_slice[0].buffer.value_o : \g_slice[0].buffer.ring [behind(write, age)]
      };
    end

    always @* begin
      // A hierconn wire loses the initial value that the design gives it.
      if (!clocks_q[0]) assume (read == 0);
      if (clocks_q[0]) assert (read < row && write == behind(read, 1));
    end
  end
endgenerate

integer age;
always @* begin
  assert (((clocks_q + 1'b1) & clocks_q) == 0);
  if (clocks_q[0]) assert (\dut.clear == cleared_q && \dut.torus == torus && \dut.is_open == is_open);
  if (clocks_q[1:0] == 2'b01) assert (cleared_q);
  if (started) begin
    assert (words_q <= KEPT && \dut.buffers.read_q < row);
    assert (words_q >= row || \dut.buffers.read_q == words_q);
    assert (\dut.primed == (words_q >= row));
    assert (\dut.waiting_q == (words_q > row));
    if (words_q > row) assert (waiting_on_board == on_board);
    if (words_q > row + 1) assert (at_left == (is_open && !was_on_board_q[row+2]));
  end

  for (age = 1; age <= ROW_WORDS; age = age + 1) begin
    if (started && age <= row) begin
      if (words_q >= age) begin
        assert ({kept_ago[age][2*LANES+1], kept_ago[age][LANES+:LANES]} == {was_on_board_q[age], ago_q[age]});
      end
      if (words_q >= age + row) begin
        assert ({kept_ago[age][2*LANES], kept_ago[age][0+:LANES]} == {was_on_board_q[age+row], ago_q[age+row]});
      end
    end
  end
end
