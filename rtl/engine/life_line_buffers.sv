// life_line_buffers: two row-long shift registers. Beside each incoming word stand the words one
// and two rows before it.
//
// Timing: the outputs go with the word now on cells_i. With HALF_RATE they move on with valid_i.
//         Otherwise they move on every clock, so a row is ROW_WORDS long and the words have no gaps.

module life_line_buffers #(
  parameter integer LANES     = 200,
  parameter integer ROW_WORDS = 12,  // the most; at least 2
  parameter integer WORD_BITS = 4,
  parameter integer HALF_RATE = 0    // words come at most every other clock, which suits block RAM
) (
  input  wire                  clk_i,
  input  wire                  clear_i,
  input  wire  [WORD_BITS-1:0] last_word_i,  // words in a row, less one

  input  wire                  valid_i,
  input  wire  [LANES-1:0]     cells_i,
  input  wire                  on_board_i,

  output logic                 primed_o,  // a whole row has come in, so middle_o is real
  output wire  [LANES-1:0]     middle_o,
  output wire                  middle_on_board_o,
  output wire  [LANES-1:0]     above_o
);

  localparam integer SLICE_LANES = 50;  // five MLABs wide

  logic [WORD_BITS-1:0] read_q;  // the place in the row

  wire ends_row = read_q == last_word_i;

  // Each word passes through the memory twice: once to become middle_o, again to become above_o.
  genvar first;
  generate
    if (HALF_RATE != 0) begin : g_block_ram
      logic [WORD_BITS-1:0] write_q;
      logic [2*LANES:0]     oldest_q;
      wire  [2*LANES:0]     oldest;

      life_ram #(.WIDTH(2 * LANES + 1), .DEPTH(ROW_WORDS), .ADDRESS_BITS(WORD_BITS)) ring (
        .clk_i, .write_i(valid_i), .write_address_i(write_q), .data_i({on_board_i, cells_i, middle_o}),
        .read_i(valid_i), .read_address_i(read_q), .data_o(oldest)
      );

      always_ff @(posedge clk_i) begin
        oldest_q <= oldest;
        if (valid_i) write_q <= read_q;
        if (clear_i) write_q <= last_word_i;
      end

      assign {middle_on_board_o, middle_o, above_o} = oldest_q;
    end else begin : g_lut_ram
      for (first = 0; first < LANES; first = first + SLICE_LANES) begin : g_slice
        localparam integer WIDTH = LANES - first < SLICE_LANES ? LANES - first : SLICE_LANES;

        life_ring_delay #(.WIDTH(2 * WIDTH), .CLOCKS(ROW_WORDS)) buffer (
          .clk_i, .value_i({cells_i[first+:WIDTH], middle_o[first+:WIDTH]}),
          .value_o({middle_o[first+:WIDTH], above_o[first+:WIDTH]})
        );
      end

      life_delay #(.CLOCKS(ROW_WORDS)) flag (.clk_i, .value_i(on_board_i), .value_o(middle_on_board_o));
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
