// life_column_finder: the word and lane that hold a column, wrapping as on a torus.
//
// Timing: a column on every clock; the results and its tag follow within 29.

module life_column_finder #(
  parameter integer WORDS     = 11,  // in a row
  parameter integer LANES     = 200,
  parameter integer WORD_BITS = 4,
  parameter integer LANE_BITS = 8,
  parameter integer TAG_BITS  = 1
) (
  input  wire                 clk_i,
  input  wire [16:0]          column_i,  // signed
  input  wire [TAG_BITS-1:0]  tag_i,
  output wire [WORD_BITS-1:0] word_o,
  output wire [LANE_BITS-1:0] lane_o,
  output wire [TAG_BITS-1:0]  tag_o
);

  wire [13:0]         column;
  wire [TAG_BITS-1:0] tag;
  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0]         lane;
  /* verilator lint_on UNUSEDSIGNAL */

  life_wrap #(.SIZE(WORDS * LANES), .TAG_BITS(TAG_BITS)) wrap (
    .clk_i, .value_i(column_i), .tag_i, .value_o(column), .tag_o(tag)
  );
  life_divider #(.DIVISOR(LANES), .STEPS(WORD_BITS), .TAG_BITS(TAG_BITS)) split (
    .clk_i, .dividend_i(18'(column)), .tag_i(tag), .quotient_o(word_o), .remainder_o(lane), .tag_o
  );

  assign lane_o = lane[LANE_BITS-1:0];

endmodule
