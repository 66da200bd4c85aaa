// life_fixed_stage: one generation of the rule that the core is built for, LANES cells a clock.
//
// The input is a stream of words, each ROWS high, from left to right and then down. The output is the
// same stream one generation on, a row and a word behind. The stage does not know the board's size.
//
// Timing: valid_i may have gaps only with HALF_RATE. There is no back-pressure.
// Reset:  run_i low empties the stage.

module life_fixed_stage #(
  parameter integer RULE      = life_pkg::CONWAY,
  parameter integer LANES     = 200,
  parameter integer ROWS      = 2,   // 1 or 2; the upper one has the low lanes
  parameter integer ROW_WORDS = 24,
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0    // see life_line_buffers
) (
  input  wire                  clk_i,
  input  wire                  run_i,
  input  wire                  torus_i,
  input  wire                  open_i,
  input  wire  [WORD_BITS-1:0] last_word_i,

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  input  wire  [ROWS-1:0]      on_board_i,

  output logic                 valid_o,
  output wire  [LANES-1:0]     cells_o,
  output wire  [ROWS-1:0]      on_board_o
);

  // All the stages in one C++ function would take minutes to compile.
  /* verilator no_inline_module */

  localparam integer WIDTH = LANES / ROWS;

  wire clear, torus, is_open, primed;

  // The stages lie all over the chip.
  life_copy #(.WIDTH(3)) settings (
    .clk_i, .value_i({!run_i, torus_i, open_i}), .value_o({clear, torus, is_open})
  );

  // Without gaps this is constant, and the wide registers need no enable.
  wire moves = HALF_RATE == 0 || valid_i;

  wire [2*WIDTH-1:0] older;
  wire [1:0]         older_on_board;

  life_line_buffers #(
    .WIDTH(WIDTH), .ROWS(ROWS), .ROW_WORDS(ROW_WORDS), .WORD_BITS(WORD_BITS), .HALF_RATE(HALF_RATE)
  ) buffers (
    .clk_i, .clear_i(clear), .last_word_i, .valid_i, .cells_i, .on_board_i,
    .primed_o(primed), .cells_o(older), .on_board_o(older_on_board)
  );

  // From the top down. Any three neighbours make a new row.
  wire [(ROWS+2)*WIDTH-1:0] rows     = {cells_i, older};
  wire [ROWS+1:0]           on_board = {on_board_i, older_on_board};

  genvar n;
  generate
    for (n = 0; n < ROWS; n = n + 1) begin : g_row
      life_next_row #(.RULE(RULE), .WIDTH(WIDTH)) next (
        .clk_i, .torus_i(torus), .open_i(is_open), .moves_i(moves),
        .above_i(rows[n*WIDTH+:WIDTH]), .middle_i(rows[(n+1)*WIDTH+:WIDTH]),
        .below_i(rows[(n+2)*WIDTH+:WIDTH]), .on_board_i(on_board[n+:3]),
        .cells_o(cells_o[n*WIDTH+:WIDTH]), .on_board_o(on_board_o[n])
      );
    end
  endgenerate

  logic waiting_q, valid_late_q;

  always_ff @(posedge clk_i) begin
    if (moves) waiting_q <= primed;
    if (clear) waiting_q <= 1'b0;
    valid_late_q <= valid_i && waiting_q && !clear;
    valid_o      <= valid_late_q;
  end

endmodule
