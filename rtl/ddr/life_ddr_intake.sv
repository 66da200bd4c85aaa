// life_ddr_intake: takes a whole board, word by word, as life_writer does on the chip.
//
// Words that come after the last are dropped. The sources take turns.
`default_nettype none

module life_ddr_intake (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         rewind_i,
  input  wire  [21:0] more_words_i,  // in the board, less one
  output wire         full_o,        // from the clock after the last word

  input  wire         pass_valid_i,
  input  wire  [63:0] pass_cells_i,
  input  wire         word_valid_i,
  input  wire  [63:0] word_cells_i,
  input  wire         dead_valid_i,

  output logic        valid_o,
  output logic [63:0] cells_o
);

  logic [22:0] left_q;  // less one, so that the sign tells when it is full

  assign full_o = left_q[22];

  wire takes = (pass_valid_i || word_valid_i || dead_valid_i) && !full_o;

  always_ff @(posedge clk_i) begin
    valid_o <= takes;
    cells_o <= pass_valid_i ? pass_cells_i : dead_valid_i ? '0 : word_cells_i;

    if (takes) left_q <= left_q - 1'b1;
    if (rewind_i) left_q <= 23'(more_words_i);
    if (rst_i) left_q[22] <= 1'b1;
  end

endmodule

`default_nettype wire
