// life_bursts: cuts some rows of a board into bursts. None crosses a multiple of 64 words.
//
// Rows wrap at the board's last. With seams, each starts with a burst of just its last word.
// Timing: the other inputs hold still from start_i until busy_o falls. A burst holds until
//         taken_i, and the next is valid three clocks later.
`default_nettype none

module life_bursts (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire         start_i,
  input  wire  [13:0] first_row_i,
  input  wire  [15:0] more_rows_i,  // after the first
  input  wire  [13:0] last_row_i,   // of the board
  input  wire  [7:0]  first_word_i,
  input  wire  [7:0]  last_word_i,
  input  wire         seams_i,
  output logic        busy_o,

  output logic        valid_o,
  output wire  [21:0] place_o,  // {row, word}
  output logic [5:0]  more_words_o,
  input  wire         taken_i
);

  logic [15:0] rows_left_q;
  logic [13:0] row_q;
  logic [7:0]  word_q;
  logic [1:0]  settling_q;
  logic in_seam_q, ends_row_q, wraps_q, last_row_q;

  assign place_o = {row_q, word_q};

  wire next_row = taken_i && ends_row_q && !in_seam_q;
  wire finishes = next_row && last_row_q;

  always_ff @(posedge clk_i) begin
    ends_row_q   <= word_q[7:6] == last_word_i[7:6];
    wraps_q      <= row_q == last_row_i;
    last_row_q   <= rows_left_q == '0;
    more_words_o <= (ends_row_q ? last_word_i[5:0] : 6'd63) - word_q[5:0];

    settling_q <= {settling_q[0], start_i || (taken_i && !finishes)};
    valid_o    <= settling_q[1] || (valid_o && !taken_i);

    if (taken_i) begin
      word_q    <= in_seam_q ? first_word_i : {word_q[7:6] + 2'd1, 6'd0};
      in_seam_q <= 1'b0;
    end
    if (next_row) begin
      row_q       <= wraps_q ? '0 : row_q + 1'b1;
      rows_left_q <= rows_left_q - 1'b1;
    end
    if (next_row || start_i) {in_seam_q, word_q} <= {seams_i, seams_i ? last_word_i : first_word_i};
    if (finishes) busy_o <= 1'b0;
    if (start_i) {busy_o, row_q, rows_left_q} <= {1'b1, first_row_i, more_rows_i};

    if (rst_i) {busy_o, valid_o, settling_q} <= '0;
  end

endmodule

`default_nettype wire
