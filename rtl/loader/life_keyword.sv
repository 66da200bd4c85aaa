// life_keyword: spots a word in a stream of characters.
//
// matched_o is high from the word's last character until the next character.

module life_keyword #(
  parameter integer        LENGTH = 3,
  parameter [8*LENGTH-1:0] TEXT   = "Pos"
) (
  input  wire       clk_i,
  input  wire       clear_i,
  input  wire       valid_i,
  input  wire [7:0] code_i,
  input  wire       may_start_i,  // this character may be the word's first
  output wire       matched_o
);

  // Bit n: the latest n + 1 characters are the first n + 1 of the word.
  logic [LENGTH-1:0] so_far_q;
  wire  [LENGTH:0]   so_far = {so_far_q, may_start_i};

  integer n;
  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      for (n = 0; n < LENGTH; n = n + 1) begin
        so_far_q[n] <= so_far[n] && code_i == TEXT[8*(LENGTH-1-n)+:8];
      end
    end
    if (clear_i) so_far_q <= '0;
  end

  assign matched_o = so_far[LENGTH];

endmodule
