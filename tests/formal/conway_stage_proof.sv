// Claim: life_conway_stage gives the textbook's next generation, for any stream, on a torus and
// with dead or open edges.
`default_nettype none

module conway_stage_proof #(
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

  life_conway_stage #(
    .LANES(LANES), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) dut (
    .clk_i, .run_i, .torus_i(torus), .open_i(is_open), .last_word_i(last_word), .valid_i, .cells_i,
    .on_board_i, .valid_o, .cells_o, .on_board_o
  );

  for (genvar x = 0; x < LANES; x = x + 1) begin : g_cell
    assign next_cells[x] = !is_dead && !(doomed[x] && middle[x+1]) &&
                           lives_on(above[x+:3], middle[x+:3], below[x+:3]);
  end

  life_delay #(.WIDTH(LANES), .CLOCKS(LATENCY)) wanted (.clk_i, .value_i(next_cells), .value_o(cells_wanted));

  always @* if (judged && cells_due) begin
    assert (cells_o == cells_wanted);
    cover (cells_o != '0 && is_open);
    cover (cells_o != '0 && !on_board_o);
  end

  // ---- For the induction: the sums of the columns that wait

  (* hierconn *) wire [LANES-1:0] \dut.ones_q , \dut.twos_q , \dut.centre_q ;
  (* hierconn *) wire             \dut.left_one_q , \dut.left_two_q , \dut.edges.g_copy[1].whole_row ;

  wire [LANES:0] ones = {\dut.ones_q , \dut.left_one_q };
  wire [LANES:0] twos = {\dut.twos_q , \dut.left_two_q };

  integer column;
  always @* begin
    if (started && words_q > row) assert (\dut.centre_q == middle[LANES:1]);
    if (started && words_q > row) assert (\dut.edges.g_copy[1].whole_row == (is_open && in_outer_row));
    for (column = 0; column <= LANES; column = column + 1) begin
      if (started && words_q > 2 * row + (column == 0)) begin
        assert ({twos[column], ones[column]} == 2'(above[column]) + 2'(middle[column]) + 2'(below[column]));
      end
    end
  end

endmodule

`default_nettype wire
