// life_word_finder: the board RAM's address for a word of a row, wrapping as on a torus.
//
// Timing: a word on every clock; the address and its tag follow within 17.

module life_word_finder #(
  parameter integer HEIGHT       = 1125,
  parameter integer WORDS        = 11,  // in a row
  parameter integer WORD_BITS    = 4,
  parameter integer ADDRESS_BITS = 14,
  parameter integer TAG_BITS     = 1
) (
  input  wire                     clk_i,
  input  wire  [16:0]             row_i,  // signed
  input  wire  [WORD_BITS-1:0]    word_i,
  input  wire  [TAG_BITS-1:0]     tag_i,
  output logic [ADDRESS_BITS-1:0] address_o,
  output logic [TAG_BITS-1:0]     tag_o
);

  /* verilator lint_off UNUSEDSIGNAL */
  wire [13:0]          row;  // a small board needs fewer bits
  /* verilator lint_on UNUSEDSIGNAL */
  wire [WORD_BITS-1:0] word;
  wire [TAG_BITS-1:0]  tag;

  life_wrap #(.SIZE(HEIGHT), .TAG_BITS(WORD_BITS + TAG_BITS)) wrap (
    .clk_i, .value_i(row_i), .tag_i({word_i, tag_i}), .value_o(row), .tag_o({word, tag})
  );

  logic [ADDRESS_BITS-1:0] row_address_q;
  logic [WORD_BITS-1:0]    word_q;
  logic [TAG_BITS-1:0]     tag_q;

  always_ff @(posedge clk_i) begin
    {row_address_q, word_q, tag_q} <= {ADDRESS_BITS'(row) * ADDRESS_BITS'(WORDS), word, tag};
    {address_o, tag_o}             <= {row_address_q + ADDRESS_BITS'(word_q), tag_q};
  end

endmodule
