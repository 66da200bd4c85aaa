// life_row_reducer: makes a row of the picture from a merged row of the board.
//
// It reads words from the view's left side on, shifts that side's cell to bit 0, and halves the
// row as often as the zoom asks.
// Timing: a word a clock. done_o follows the picture's last word.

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

  localparam integer READ_LATENCY  = 3;                 // from word_o to cells_i
  localparam integer SHIFT_LATENCY = READ_LATENCY + 5;  // from reading_q to shifted_q
  localparam integer HALVERS       = 4;

  wire             on_board;
  wire [HALVERS:0] valid;
  wire [63:0]      cells[0:HALVERS];

  life_delay #(.CLOCKS(READ_LATENCY)) until_read (.clk_i, .value_i(on_board_q), .value_o(on_board));
  life_delay #(.CLOCKS(SHIFT_LATENCY)) until_shifted (
    .clk_i, .value_i(reading_q && started_q), .value_o(valid[0])
  );
  life_delay #(.CLOCKS(SHIFT_LATENCY + HALVERS)) until_halved (
    .clk_i, .value_i(started_q && !reading_q), .value_o(done_o)
  );

  always_ff @(posedge clk_i) begin
    pair_q        <= {on_board ? cells_i : 64'd0, pair_q[127:64]};
    by_sixteens_q <= 79'(pair_q >> {left_i[5:4], 4'd0});
    by_fours_q    <= 67'(by_sixteens_q >> {left_i[3:2], 2'd0});
    shifted_q     <= 64'(by_fours_q >> left_i[1:0]);
  end

  assign cells[0] = shifted_q;

  function automatic [31:0] pairs(input [63:0] word);
    integer n;
    for (n = 0; n < 32; n = n + 1) pairs[n] = word[2*n] || word[2*n+1];
  endfunction

  // One step of zooming out makes one word of two, and of each pair of cells their OR.
  genvar step;
  generate
    for (step = 0; step < HALVERS; step = step + 1) begin : g_halver
      logic [63:0] cells_q;
      logic        valid_q, second_q;

      always_ff @(posedge clk_i) begin
        valid_q <= valid[step] && (second_q || !halves_q[step]);
        if (valid[step]) begin
          second_q <= !second_q;
          cells_q  <= halves_q[step] ? {pairs(cells[step]), cells_q[63:32]} : cells[step];
        end
        if (!run_i) {second_q, valid_q} <= '0;
      end

      assign valid[step+1] = valid_q;
      assign cells[step+1] = cells_q;
    end
  endgenerate

  assign {valid_o, cells_o} = {valid[HALVERS], cells[HALVERS]};

endmodule
