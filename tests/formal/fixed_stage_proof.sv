// Claim: life_fixed_stage gives the textbook's next generation, for any stream, on a torus and
// with dead or open edges. The words are one row high; pass_proof has them in pairs.
`default_nettype none

module fixed_stage_proof #(
  parameter integer RULE      = life_pkg::CONWAY,
  parameter integer LANES     = 4,
  parameter integer ROW_WORDS = 4,
  parameter integer HALF_RATE = 0
) (
  input wire             clk_i,
  input wire             run_i,
  input wire             valid_i,
  input wire [LANES-1:0] cells_i,
  input wire             on_board_i
);

  localparam integer LATENCY = 2;

  wire [LANES-1:0] cells_o, next_cells, cells_wanted, cells = cells_i;
  wire             valid_o, on_board_o;

  `include "textbook.svh"
  `include "stream.svh"

  life_fixed_stage #(
    .RULE(RULE), .LANES(LANES), .ROWS(1), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) dut (
    .clk_i, .run_i, .torus_i(torus), .open_i(is_open), .last_word_i(last_word), .valid_i, .cells_i,
    .on_board_i, .valid_o, .cells_o, .on_board_o
  );

  for (genvar x = 0; x < LANES; x = x + 1) begin : g_cell
    assign next_cells[x] = !is_dead && !(doomed[x] && middle[x+1]) &&
                           lives_under(RULE, above[x+:3], middle[x+:3], below[x+:3]);
  end

  life_delay #(.WIDTH(LANES), .CLOCKS(LATENCY)) wanted (.clk_i, .value_i(next_cells), .value_o(cells_wanted));

  always @* if (judged && cells_due) begin
    assert (cells_o == cells_wanted);
    cover (cells_o != '0 && is_open);
    cover (cells_o != '0 && !on_board_o);
  end

  // ---- For the induction: the sums of the columns that wait

  (* hierconn *) wire [LANES-1:0] \dut.g_row[0].next.ones_q , \dut.g_row[0].next.twos_q ;
  (* hierconn *) wire [LANES-1:0] \dut.g_row[0].next.centre_q ;
  (* hierconn *) wire \dut.g_row[0].next.left_one_q , \dut.g_row[0].next.left_two_q ;
  (* hierconn *) wire \dut.g_row[0].next.on_board_q , \dut.g_row[0].next.edges.at_left_q ;

  assign {waiting_on_board, at_left} = {\dut.g_row[0].next.on_board_q , \dut.g_row[0].next.edges.at_left_q };

  wire [LANES:0] ones = {\dut.g_row[0].next.ones_q , \dut.g_row[0].next.left_one_q };
  wire [LANES:0] twos = {\dut.g_row[0].next.twos_q , \dut.g_row[0].next.left_two_q };

  for (genvar n = 0; n < (RULE == life_pkg::CONWAY ? 2 : 1); n = n + 1) begin : \dut.g_row[0].next.edges.g_copy
    (* hierconn *) wire whole_row;

    always @* if (started && words_q > 2 * row) assert (whole_row == (is_open && in_outer_row));
  end

  integer column;
  always @* begin
    if (started && words_q > row) assert (\dut.g_row[0].next.centre_q == middle[LANES:1]);
    for (column = 0; column <= LANES; column = column + 1) begin
      if (started && words_q > 2 * row + (column == 0)) begin
        assert ({twos[column], ones[column]} == 2'(above[column]) + 2'(middle[column]) + 2'(below[column]));
      end
    end
  end

endmodule

`default_nettype wire
