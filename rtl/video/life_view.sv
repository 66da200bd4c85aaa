// life_view: finds where in the store the top left pixel's cell is, wrapping as on a torus.
//
// Timing: the results are ready 40 clocks after start_i, long before the first fetch.
`default_nettype none

module life_view #(
  parameter integer WIDTH        = 2200,
  parameter integer HEIGHT       = 1125,
  parameter integer LANES        = 200,
  parameter integer WORDS        = 11,  // in a row
  parameter integer ADDRESS_BITS = 14
) (
  input  wire                     clk_i,
  input  wire                     start_i,
  input  wire  [15:0]             x_i,  // signed
  input  wire  [15:0]             y_i,

  output logic [ADDRESS_BITS-1:0] row_address_o,
  output wire  [13:0]             word_o,
  output wire  [13:0]             lane_o
);

  // Whole turns of the torus, enough to make any origin positive.
  localparam integer X_TURNS = (32768 + WIDTH - 1) / WIDTH * WIDTH;
  localparam integer Y_TURNS = (32768 + HEIGHT - 1) / HEIGHT * HEIGHT;

  wire        column_found, unused_row_found, unused_lane_found;
  wire [13:0] column, row;
  wire [16:0] unused_x_turns, unused_y_turns;
  wire [2:0]  unused_word_top;

  life_divider #(.DIVISOR(WIDTH)) wrap_x (
    .clk_i, .start_i, .dividend_i({x_i[15], x_i} + 17'(X_TURNS)),
    .done_o(column_found), .quotient_o(unused_x_turns), .remainder_o(column)
  );
  life_divider #(.DIVISOR(HEIGHT)) wrap_y (
    .clk_i, .start_i, .dividend_i({y_i[15], y_i} + 17'(Y_TURNS)),
    .done_o(unused_row_found), .quotient_o(unused_y_turns), .remainder_o(row)
  );
  life_divider #(.DIVISOR(LANES)) split_column (
    .clk_i, .start_i(column_found), .dividend_i(17'(column)),
    .done_o(unused_lane_found), .quotient_o({unused_word_top, word_o}), .remainder_o(lane_o)
  );

  always_ff @(posedge clk_i) row_address_o <= ADDRESS_BITS'(32'(row) * WORDS);

endmodule

`default_nettype wire
