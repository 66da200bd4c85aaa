// life_scanout: keeps two bands of lines, and picks each pixel's cells out of them.
//
// Timing: cells_o comes life_bus::PIXEL_LATENCY clocks after a pixel's turn. Bit n of drawing_i is that
//         turn, n later.

module life_scanout #(
  parameter integer WORDS      = 11,  // in a row
  parameter integer LANES      = 200,
  parameter integer BAND_LINES = 7,
  parameter integer WORD_BITS  = 4,
  parameter integer LANE_BITS  = 8
) (
  input  wire                 clk_i,
  input  wire                 first_band_i,  // the top band is about to be fetched

  input  wire                 valid_i,  // fetched words, whole lines in order
  input  wire [LANES-1:0]     cells_i,

  input  wire [WORD_BITS-1:0] first_word_i,  // of each line's first pixel
  input  wire [LANE_BITS-1:0] first_lane_i,
  input  wire [3:1]           drawing_i,
  input  wire [1:0]           advance_i,    // with drawing_i[1]: cells from this pixel to the next
  input  wire                 next_line_i,
  output wire [1:0]           cells_o       // the pixel's cell, and the one to its right
);

  localparam integer RING_WORDS = 2 * BAND_LINES * WORDS;
  localparam integer RING_BITS  = life_pkg::index_bits(RING_WORDS);

  // The cell to the right of a word's last is in the next word. A narrow RAM keeps a copy of each
  // word's first cell at the address of the word before it, so one read gives both.
  logic [RING_BITS-1:0] fill_q, before_fill_q, line_q, address_q;
  logic [WORD_BITS-1:0] fill_word_q;
  logic [LANES:0]       cells_q;

  wire [LANES:0]       cells;
  wire [WORD_BITS-1:0] word;
  wire [LANE_BITS-1:0] early_lane, lane;
  wire [1:0]           words_passed, unused_turns;

  wire ends_line = fill_word_q == WORD_BITS'(WORDS - 1);
  wire ends_ring = fill_q == RING_BITS'(RING_WORDS - 1);

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      fill_word_q   <= ends_line ? '0 : fill_word_q + 1'b1;
      fill_q        <= ends_ring ? '0 : fill_q + 1'b1;
      before_fill_q <= ends_ring ? RING_BITS'(WORDS - 1) :
                       fill_q + (ends_line ? RING_BITS'(WORDS) : '0);
    end
    if (next_line_i) begin
      line_q <= line_q == RING_BITS'(RING_WORDS - WORDS) ? '0 : line_q + RING_BITS'(WORDS);
    end
    if (first_band_i) begin
      {line_q, fill_q, fill_word_q} <= '0;
      before_fill_q <= RING_BITS'(WORDS - 1);
    end

    address_q <= line_q + RING_BITS'(word);
    cells_q   <= cells;
  end

  life_circle #(.COUNT(LANES), .BITS(LANE_BITS)) lanes (
    .clk_i, .set_i(!drawing_i[1]), .value_i(first_lane_i), .amount_i(advance_i),
    .count_o(early_lane), .turns_o(words_passed)
  );
  life_circle #(.COUNT(WORDS), .BITS(WORD_BITS)) words (
    .clk_i, .set_i(!drawing_i[2]), .value_i(first_word_i), .amount_i(words_passed),
    .count_o(word), .turns_o(unused_turns)
  );

  life_ram #(.WIDTH(LANES), .DEPTH(RING_WORDS), .ADDRESS_BITS(RING_BITS)) ring (
    .clk_i, .write_i(valid_i), .write_address_i(fill_q), .data_i(cells_i),
    .read_i(drawing_i[3]), .read_address_i(address_q), .data_o(cells[LANES-1:0])
  );
  life_ram #(.WIDTH(1), .DEPTH(RING_WORDS), .ADDRESS_BITS(RING_BITS)) next_cells (
    .clk_i, .write_i(valid_i), .write_address_i(before_fill_q), .data_i(cells_i[0]),
    .read_i(drawing_i[3]), .read_address_i(address_q), .data_o(cells[LANES])
  );

  // The lane is known a clock after the turn, and the picker takes two.
  life_delay #(.WIDTH(LANE_BITS), .CLOCKS(life_bus::PIXEL_LATENCY - 3)) lane_delay (
    .clk_i, .value_i(early_lane), .value_o(lane)
  );
  life_lane_picker #(.LANES(LANES), .LANE_BITS(LANE_BITS), .CELLS(2)) picker (
    .clk_i, .cells_i(cells_q), .lane_i(lane), .cells_o
  );

endmodule
