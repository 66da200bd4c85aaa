// life_bursts: cuts some rows of a board into bursts. None crosses a multiple of 64 words.
//
// With halo_i, each row starts with a burst of just its last word.
// Timing: the other inputs hold still from start_i until busy_o falls. A burst holds until
//         taken_i, and the next is valid three clocks later.

module life_bursts (
  input  wire                 clk_i,
  input  wire                 rst_i,

  input  wire                 start_i,
  input  life_bus::transfer_t rows_i,
  input  wire                 halo_i,
  output logic                busy_o,

  output logic                valid_o,
  output wire  [21:0]         place_o,  // {row, word}
  output logic [5:0]          more_words_o,
  input  wire                 taken_i
);

  logic [15:0] rows_left_q;
  logic [13:0] row_q;
  logic [7:0]  word_q;
  logic [1:0]  settling_q;
  logic in_halo_q, ends_row_q, wraps_q, last_row_q;

  assign place_o = {row_q, word_q};

  wire next_row = taken_i && ends_row_q && !in_halo_q;
  wire finishes = next_row && last_row_q;

  always_ff @(posedge clk_i) begin
    ends_row_q   <= word_q[7:6] == rows_i.last_word[7:6];
    wraps_q      <= row_q == rows_i.last_row;
    last_row_q   <= rows_left_q == '0;
    more_words_o <= (ends_row_q ? rows_i.last_word[5:0] : 6'd63) - word_q[5:0];

    settling_q <= {settling_q[0], start_i || (taken_i && !finishes)};
    valid_o    <= settling_q[1] || (valid_o && !taken_i);

    if (taken_i) begin
      word_q    <= in_halo_q ? rows_i.first_word : {word_q[7:6] + 2'd1, 6'd0};
      in_halo_q <= 1'b0;
    end
    if (next_row) begin
      row_q       <= wraps_q ? '0 : row_q + 1'b1;
      rows_left_q <= rows_left_q - 1'b1;
    end
    if (next_row || start_i) {in_halo_q, word_q} <=
        {halo_i, halo_i ? rows_i.last_word : rows_i.first_word};
    if (finishes) busy_o <= 1'b0;
    if (start_i) {busy_o, row_q, rows_left_q} <= {1'b1, rows_i.first_row, rows_i.more_rows};

    if (rst_i) {busy_o, valid_o, settling_q} <= '0;
  end

endmodule
