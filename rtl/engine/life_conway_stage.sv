// life_conway_stage: one generation of B3/S23, LANES cells a clock.
//
// The input is a stream of words, row after row. The output is the same stream one generation on,
// a row and a word behind. The stage does not know the board's size. Without a torus, every word
// that is not on_board stays dead, and with open edges no cell beside such a word survives.
//
// Timing: valid_i may have gaps only with HALF_RATE. There is no back-pressure.
// Reset:  run_i low empties the stage.

module life_conway_stage #(
  parameter integer LANES     = 200,
  parameter integer ROW_WORDS = 12,
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0  // see life_line_buffers
) (
  input  wire                  clk_i,
  input  wire                  run_i,
  input  wire                  torus_i,
  input  wire                  open_i,
  input  wire  [WORD_BITS-1:0] last_word_i,

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  input  wire                  on_board_i,

  output logic                 valid_o,
  output logic [LANES-1:0]     cells_o,
  output logic                 on_board_o
);

  wire clear, torus, is_open, primed, middle_on_board;
  wire [LANES-1:0] above, middle;

  // The stages lie all over the chip.
  life_copy #(.WIDTH(3)) settings (
    .clk_i, .value_i({!run_i, torus_i, open_i}), .value_o({clear, torus, is_open})
  );

  // Without gaps this is constant, and the wide registers need no enable.
  wire moves = HALF_RATE == 0 || valid_i;

  life_line_buffers #(
    .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) rows (
    .clk_i, .clear_i(clear), .last_word_i, .valid_i, .cells_i, .on_board_i,
    .primed_o(primed), .middle_o(middle), .middle_on_board_o(middle_on_board), .above_o(above)
  );

  // Step 1: add up each column of three, once for the three cells that need it. A word then waits
  // for the next one, whose first column is its right-hand neighbour.
  wire [LANES-1:0] column_ones = above ^ middle ^ cells_i;
  wire [LANES-1:0] column_twos = above & middle | cells_i & (above | middle);

  logic [LANES-1:0] ones_q, twos_q, centre_q;
  logic left_one_q, left_two_q, waiting_q, on_board_q;

  always_ff @(posedge clk_i) begin
    if (moves) begin
      {left_one_q, left_two_q} <= {ones_q[LANES-1], twos_q[LANES-1]};
      ones_q     <= column_ones;
      twos_q     <= column_twos;
      centre_q   <= middle;
      waiting_q  <= primed;
      on_board_q <= middle_on_board;
    end
    if (clear) waiting_q <= 1'b0;
  end

  // Step 2: a cell lives if its 3x3 block holds 3, or holds 4 and the cell is one of them.
  // So the three `ones` bits say how many of the three `twos` bits must be set:
  //
  //   ones      3   1   2, alive   0, alive   otherwise
  //   twos      0   1   1          2          the cell is dead, coded as 3
  wire [LANES+1:0] ones = {column_ones[0], ones_q, left_one_q};
  wire [LANES-1:0] ones_odd = ones[0+:LANES] ^ ones[1+:LANES] ^ ones[2+:LANES];
  wire [LANES-1:0] ones_many =
      ones[0+:LANES] & ones[1+:LANES] | ones[2+:LANES] & (ones[0+:LANES] | ones[1+:LANES]);
  wire [2*LANES-1:0] doomed;
  wire [2*LANES-1:0] hopeless = {2{~ones_odd & ~centre_q}} | {2{centre_q}} & doomed;

  life_open_edges #(.LANES(LANES), .COPIES(2)) edges (
    .clk_i, .clear_i(clear), .open_i(is_open), .moves_i(moves), .waiting_i(waiting_q),
    .waiting_on_board_i(on_board_q), .middle_on_board_i(middle_on_board),
    .below_on_board_i(on_board_i), .lanes_o(doomed)
  );

  logic [LANES-1:0] need_odd_q, need_many_q;
  logic [LANES+1:0] twos_late_q;
  logic valid_late_q, on_board_late_q, outside_q;

  always_ff @(posedge clk_i) begin
    need_odd_q      <= hopeless[0+:LANES] | ones_odd ^ ones_many;
    need_many_q     <= hopeless[LANES+:LANES] | ~ones_odd & ~ones_many;
    twos_late_q     <= {column_twos[0], twos_q, left_two_q};
    valid_late_q    <= valid_i && waiting_q && !clear;
    on_board_late_q <= on_board_q;
    outside_q       <= !on_board_q && !torus;
  end

  // Step 3: see whether they are.
  wire [LANES-1:0] twos_odd = twos_late_q[0+:LANES] ^ twos_late_q[1+:LANES] ^ twos_late_q[2+:LANES];
  wire [LANES-1:0] twos_many = twos_late_q[0+:LANES] & twos_late_q[1+:LANES] |
      twos_late_q[2+:LANES] & (twos_late_q[0+:LANES] | twos_late_q[1+:LANES]);

  always_ff @(posedge clk_i) begin
    cells_o    <= ~(twos_odd ^ need_odd_q | twos_many ^ need_many_q | need_odd_q & need_many_q);
    valid_o    <= valid_late_q;
    on_board_o <= on_board_late_q;
    if (outside_q) cells_o <= '0;
  end

endmodule
