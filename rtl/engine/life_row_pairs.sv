// life_row_pairs: cuts a stream into words that are two rows high and half as wide, and back again.
//
// A stage keeps two rows of line buffer whatever its words' height, so this halves their width.
//
//   rows        ab cd ef | AB CD EF        two rows of three words, a letter for each half
//   transposed  ab AB cd CD ef EF
//   pairs       aA bB cC dD eE fF
//
// Two rows share a halo word (see life_halo), so a row is taken to begin in the middle of it.
// Timing: neither stream has gaps. Both ways together take 2 x ROW_WORDS + 8 clocks.

module life_row_pairs #(
  parameter integer LANES     = 200,  // even
  parameter integer ROW_WORDS = 12
) (
  input  wire              clk_i,
  input  wire              run_i,

  input  wire              row_valid_i,
  input  wire  [LANES-1:0] row_cells_i,
  input  wire              row_on_board_i,
  output wire              pair_valid_o,
  output wire  [LANES-1:0] pair_cells_o,
  output wire  [1:0]       pair_on_board_o,

  input  wire              pair_valid_i,
  input  wire  [LANES-1:0] pair_cells_i,
  input  wire  [1:0]       pair_on_board_i,
  output wire              row_on_board_o,  // the halo is not put together again
  output wire  [LANES-1:0] row_cells_o
);

  localparam integer CELLS = LANES / 2;
  localparam integer HALF  = CELLS + 1;  // each half carries its own on_board flag

  // The two ways lie at the two ends of the chain of stages.
  wire clear_pairing, clear_parting;

  life_copy pairing (.clk_i, .value_i(!run_i), .value_o(clear_pairing));
  life_copy parting (.clk_i, .value_i(!run_i), .value_o(clear_parting));

  // ---- From rows to pairs

  logic [HALF-1:0] high_q;
  logic            row_valid_q;

  always_ff @(posedge clk_i) begin
    high_q      <= {row_on_board_i, row_cells_i[CELLS+:CELLS]};
    row_valid_q <= row_valid_i && !clear_pairing;
  end

  wire [2*HALF-1:0] by_turns;
  wire              by_turns_valid;

  life_transpose #(.WIDTH(2 * HALF), .ROWS(2), .COLUMNS(ROW_WORDS)) interleave (
    .clk_i, .clear_i(clear_pairing),
    .valid_i(row_valid_q), .word_i({row_on_board_i, row_cells_i[0+:CELLS], high_q}),
    .valid_o(by_turns_valid), .word_o(by_turns)
  );
  life_half_swap #(.HALF(HALF)) pair (
    .clk_i, .clear_i(clear_pairing), .valid_i(by_turns_valid), .word_i(by_turns), .valid_o(pair_valid_o),
    .word_o({pair_on_board_o[1], pair_cells_o[CELLS+:CELLS], pair_on_board_o[0], pair_cells_o[0+:CELLS]})
  );

  // ---- And back

  logic [2*HALF-1:0] pair_q;
  logic [CELLS-1:0]  low_q;
  logic              pair_valid_q;

  wire [2*HALF-1:0] parted, row;
  wire parted_valid, row_valid;

  life_half_swap #(.HALF(HALF)) part (
    .clk_i, .clear_i(clear_parting), .valid_i(pair_valid_q), .word_i(pair_q),
    .valid_o(parted_valid), .word_o(parted)
  );
  life_transpose #(.WIDTH(2 * HALF), .ROWS(ROW_WORDS), .COLUMNS(2)) sort (
    .clk_i, .clear_i(clear_parting), .valid_i(parted_valid), .word_i(parted),
    .valid_o(row_valid), .word_o(row)
  );

  always_ff @(posedge clk_i) begin
    pair_q <= {pair_on_board_i[1], pair_cells_i[CELLS+:CELLS], pair_on_board_i[0], pair_cells_i[0+:CELLS]};
    pair_valid_q <= pair_valid_i && !clear_parting;
    low_q        <= row[HALF+:CELLS];
  end

  wire unused = row[2*HALF-1];  // the other half of its word has the same flag

  assign row_cells_o    = {row[0+:CELLS], low_q};
  assign row_on_board_o = row_valid && row[CELLS];

endmodule
