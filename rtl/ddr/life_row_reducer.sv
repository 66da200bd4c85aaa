// life_row_reducer: makes a row of the picture from a merged row of the board.
//
// It reads words from the view's left side on, shifts that side's cell to bit 0, and halves the
// row as often as the zoom asks.
// Timing: a word a clock. done_o follows the picture's last word.
`default_nettype none

module life_row_reducer #(
  parameter integer PICTURE_WORDS = 30
) (
  input  wire         clk_i,
  input  wire         run_i,   // the next four hold still from a clock before
  input  wire  [16:0] left_i,  // the view's first column; signed, and wrapped on a torus
  input  wire         torus_i,
  input  wire  [2:0]  halvings_i,
  input  wire  [7:0]  last_word_i,

  input  wire         start_i,
  output wire         done_o,

  output logic [7:0]  word_o,  // otherwise 0
  input  wire  [63:0] cells_i,  // three clocks after word_o

  output wire         valid_o,
  output wire  [63:0] cells_o
);

  logic [11:0] word_q;  // signed
  logic [9:0]  words_left_q, words_q;  // less one, so that the sign tells when to stop
  logic [3:0]  halves_q;
  logic reading_q, started_q, on_board_q;

  always_ff @(posedge clk_i) begin
    words_q  <= 10'(PICTURE_WORDS - 1) << halvings_i | ~(10'h3FF << halvings_i);
    halves_q <= ~(4'hF << halvings_i);

    // One word more than the row's length is read, for the shift.
    word_q       <= torus_i && word_q[7:0] == last_word_i ? '0 : word_q + 1'b1;
    words_left_q <= words_left_q - 1'b1;
    if (words_left_q[9]) reading_q <= 1'b0;
    if (start_i) {reading_q, word_q, words_left_q} <= {1'b1, left_i[16], left_i[16:6], words_q};
    if (!run_i) reading_q <= 1'b0;

    started_q  <= reading_q;
    word_o     <= reading_q ? word_q[7:0] : '0;
    on_board_q <= word_q <= 12'(last_word_i);
  end

  logic [127:0] pair_q;
  logic [78:0]  by_sixteens_q;
  logic [66:0]  by_fours_q;
  logic [63:0]  shifted_q;

  wire        on_board;
  wire [4:0]  valid;
  wire [63:0] cells[0:4];

  life_delay #(.CLOCKS(3)) until_read (.clk_i, .value_i(on_board_q), .value_o(on_board));
  life_delay #(.CLOCKS(8)) until_shifted (.clk_i, .value_i(reading_q && started_q), .value_o(valid[0]));
  life_delay #(.CLOCKS(12)) until_halved (.clk_i, .value_i(started_q && !reading_q), .value_o(done_o));

  always_ff @(posedge clk_i) begin
    pair_q        <= {on_board ? cells_i : 64'd0, pair_q[127:64]};
    by_sixteens_q <= 79'(pair_q >> {left_i[5:4], 4'd0});
    by_fours_q    <= 67'(by_sixteens_q >> {left_i[3:2], 2'd0});
    shifted_q     <= 64'(by_fours_q >> left_i[1:0]);
  end

  assign cells[0] = shifted_q;

  genvar n;
  generate
    for (n = 0; n < 4; n = n + 1) begin : g_halving
      life_halver halver (
        .clk_i, .run_i, .halves_i(halves_q[n]), .valid_i(valid[n]), .cells_i(cells[n]),
        .valid_o(valid[n+1]), .cells_o(cells[n+1])
      );
    end
  endgenerate

  assign {valid_o, cells_o} = {valid[4], cells[4]};

endmodule

`default_nettype wire
