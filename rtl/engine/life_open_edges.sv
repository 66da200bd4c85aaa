// life_open_edges: marks the lanes of a stage's waiting word whose cells cannot survive.
//
// With open edges those are the board's outermost cells. They are found from the on_board flags
// alone: a word is at a side if the word beside it is off the board, and so on.
// Timing: lanes_o goes with the word that waits, while the next one is in the middle row.

module life_open_edges #(
  parameter integer LANES  = 200,
  parameter integer COPIES = 1  // a register should not drive much more than a word's LUTs
) (
  input  wire                    clk_i,
  input  wire                    open_i,
  input  wire                    moves_i,  // the middle word becomes the one that waits

  input  wire                    waiting_on_board_i,
  input  wire [2:0]              on_board_i,  // {below, middle, above}

  output wire [COPIES*LANES-1:0] lanes_o
);

  logic at_left_q;

  always_ff @(posedge clk_i) if (moves_i) at_left_q <= open_i && !waiting_on_board_i;

  wire at_right     = open_i && !on_board_i[1];
  wire in_outer_row = open_i && !(on_board_i[0] && on_board_i[2]);

  genvar n;
  generate
    for (n = 0; n < COPIES; n = n + 1) begin : g_copy
      wire whole_row;

      life_copy row (.clk_i, .value_i(moves_i ? in_outer_row : whole_row), .value_o(whole_row));

      assign lanes_o[n*LANES+:LANES] =
          {LANES{whole_row}} | LANES'(at_left_q) | (LANES'(at_right) << (LANES - 1));
    end
  endgenerate

endmodule
