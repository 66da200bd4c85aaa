// life_rows: two row-long shift registers. Beside each incoming word stand the words one and two
// rows before it.
//
// Timing: the outputs go with the word now on cells_i, and move on with valid_i.
`default_nettype none

module life_rows #(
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

  // A ring of one row. Each word passes twice: once to become middle_o, again to become above_o.
  logic [WORD_BITS-1:0] read_q, write_q;
  logic [2*LANES:0]     oldest_q;

  assign {middle_on_board_o, middle_o, above_o} = oldest_q;

  generate
    if (HALF_RATE != 0) begin : g_block_ram
      wire [2*LANES:0] oldest;

      life_ram #(.WIDTH(2 * LANES + 1), .DEPTH(ROW_WORDS), .ADDRESS_BITS(WORD_BITS)) ring (
        .clk_i, .write_i(valid_i), .write_address_i(write_q), .data_i({on_board_i, cells_i, middle_o}),
        .read_i(valid_i), .read_address_i(read_q), .data_o(oldest)
      );

      always_ff @(posedge clk_i) oldest_q <= oldest;
    end else begin : g_lut_ram
      (* ramstyle = "MLAB, no_rw_check" *) logic [2*LANES:0] ring[0:ROW_WORDS-1];

      always_ff @(posedge clk_i) begin
        if (valid_i) begin
          oldest_q      <= ring[read_q];
          ring[write_q] <= {on_board_i, cells_i, middle_o};
        end
      end
    end
  endgenerate

  always_ff @(posedge clk_i) begin
    if (valid_i) begin
      write_q <= read_q;
      read_q  <= read_q == last_word_i ? '0 : read_q + 1'b1;
      if (read_q == '0) primed_o <= 1'b1;
    end
    if (clear_i) begin
      write_q  <= '0;
      read_q   <= WORD_BITS'(1);
      primed_o <= 1'b0;
    end
  end

endmodule

`default_nettype wire
