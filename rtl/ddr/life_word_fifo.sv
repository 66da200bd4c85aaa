// life_word_fifo: a queue of words in block RAM, whose users watch its level.
//
// Timing: a word may go in and one come out on every clock. count_o follows either by one clock,
//         and cells_o follows read_i by life_bus::FIFO_LATENCY.

module life_word_fifo #(
  parameter integer ADDRESS_BITS = 9
) (
  input  wire                   clk_i,
  input  wire                   rst_i,

  input  wire                   write_i,
  input  wire  [63:0]           cells_i,
  input  wire                   read_i,
  output logic [63:0]           cells_o,
  output logic [ADDRESS_BITS:0] count_o
);

  logic [ADDRESS_BITS-1:0] write_q, read_q;
  wire  [63:0]             oldest;

  life_ram #(.WIDTH(64), .DEPTH(2 ** ADDRESS_BITS), .ADDRESS_BITS(ADDRESS_BITS)) ram (
    .clk_i, .write_i, .write_address_i(write_q), .data_i(cells_i),
    .read_i, .read_address_i(read_q), .data_o(oldest)
  );

  always_ff @(posedge clk_i) begin
    if (write_i) write_q <= write_q + 1'b1;
    if (read_i) read_q <= read_q + 1'b1;
    if (write_i != read_i) count_o <= count_o + {{ADDRESS_BITS{read_i}}, 1'b1};
    cells_o <= oldest;

    if (rst_i) {write_q, read_q, count_o} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (write_i) assert (!count_o[ADDRESS_BITS]);
    if (read_i) assert (count_o != '0);
  end
`endif

endmodule
