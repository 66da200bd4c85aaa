// life_line_buffers: two row-long shift registers. Beside each incoming word stand the two rows
// above it, the upper one in the low bits.
//
// Timing: the outputs go with the word now on cells_i. With HALF_RATE they move on with valid_i.
//         Otherwise they move on every clock, so a row is ROW_WORDS long and the words have no gaps.

module life_line_buffers #(
  parameter integer WIDTH     = 200,  // of a word, in cells
  parameter integer ROWS      = 1,    // its height: 1 or 2
  parameter integer ROW_WORDS = 12,   // the most; at least 2
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0     // words come at most every other clock, which suits block RAM
) (
  input  wire                   clk_i,
  input  wire                   clear_i,
  input  wire  [WORD_BITS-1:0]  last_word_i,  // words in a row, less one

  input  wire                   valid_i,
  input  wire  [ROWS*WIDTH-1:0] cells_i,
  input  wire  [ROWS-1:0]       on_board_i,

  output logic                  primed_o,  // a whole row has come in, so the nearer row is real
  output wire  [2*WIDTH-1:0]    cells_o,
  output wire  [1:0]            on_board_o
);

  localparam integer BITS       = 2 * WIDTH;
  localparam integer SLICE_BITS = 100;  // five MLABs wide

  logic [WORD_BITS-1:0] read_q;  // the place in the row

  wire ends_row = read_q == last_word_i;

  // The lowest two rows are kept. So a word that is one row high passes through the memory twice.
  wire [BITS-1:0] kept          = BITS'({cells_i, cells_o} >> ROWS * WIDTH);
  wire [1:0]      kept_on_board = 2'({on_board_i, on_board_o} >> ROWS);

  genvar first;
  generate
    if (HALF_RATE != 0) begin : g_block_ram
      logic [WORD_BITS-1:0] write_q;
      logic [BITS+1:0]      oldest_q;
      wire  [BITS+1:0]      oldest;

      life_ram #(.WIDTH(BITS + 2), .DEPTH(ROW_WORDS), .ADDRESS_BITS(WORD_BITS)) ring (
        .clk_i, .write_i(valid_i), .write_address_i(write_q), .data_i({kept_on_board, kept}),
        .read_i(valid_i), .read_address_i(read_q), .data_o(oldest)
      );

      always_ff @(posedge clk_i) begin
        oldest_q <= oldest;
        if (valid_i) write_q <= read_q;
        if (clear_i) write_q <= last_word_i;
      end

      assign {on_board_o, cells_o} = oldest_q;
    end else begin : g_lut_ram
      for (first = 0; first < BITS; first = first + SLICE_BITS) begin : g_slice
        localparam integer SLICE = BITS - first < SLICE_BITS ? BITS - first : SLICE_BITS;

        life_ring_delay #(.WIDTH(SLICE), .CLOCKS(ROW_WORDS)) buffer (
          .clk_i, .value_i(kept[first+:SLICE]), .value_o(cells_o[first+:SLICE])
        );
      end

      life_delay #(.WIDTH(2), .CLOCKS(ROW_WORDS)) flags (.clk_i, .value_i(kept_on_board), .value_o(on_board_o));
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      read_q <= ends_row ? '0 : read_q + 1'b1;
      if (ends_row) primed_o <= 1'b1;
    end
    if (clear_i) {read_q, primed_o} <= '0;
  end

`ifdef LIFE_ASSERT
  // Four clocks of clear_i drain the junk of power-on from the stage before.
  logic [3:0] cleared_q = '0;
  logic       flowing_q = 1'b0;

  always @(posedge clk_i) begin
    if (!cleared_q[3]) cleared_q <= clear_i ? {cleared_q[2:0], 1'b1} : '0;
    flowing_q <= cleared_q[3] && valid_i && !clear_i;
    // A gap would move the rows on without a word.
    if (HALF_RATE == 0 && flowing_q) assert (valid_i || clear_i);
  end
`endif

endmodule
