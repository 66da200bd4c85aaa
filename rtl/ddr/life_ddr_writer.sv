// life_ddr_writer: writes words to some rows of a board, from its first row on.
//
// A write burst may have no gap, so one is only asked for when all its words are at hand.

module life_ddr_writer (
  input  wire                 clk_i,
  input  wire                 rst_i,

  // As for life_bursts.
  input  wire                 start_i,
  input  life_bus::transfer_t rows_i,
  output logic                busy_o,  // from two clocks after start_i, until the last word has left

  input  wire                 valid_i,
  input  wire  [63:0]         cells_i,
  output logic                room_o,  // when it falls, 250 more words may still come

  output logic                request_o,
  output wire  [21:0]         place_o,
  output wire  [5:0]          more_words_o,
  input  wire                 granted_i,
  input  wire                 send_i,
  output wire  [63:0]         cells_o  // two clocks after send_i
);

  wire [9:0] count;
  wire       asking, burst_valid;

  life_bursts bursts (
    .clk_i, .rst_i, .start_i, .rows_i, .halo_i(1'b0), .busy_o(asking), .valid_o(burst_valid), .place_o,
    .more_words_o, .taken_i(granted_i)
  );
  life_word_fifo words (
    .clk_i, .rst_i, .write_i(valid_i), .cells_i, .read_i(send_i), .cells_o, .count_o(count)
  );

  always_ff @(posedge clk_i) begin
    request_o <= burst_valid && count > 10'(more_words_o);
    room_o    <= count[9:8] == '0;
    busy_o    <= asking || count != '0;
  end

endmodule
