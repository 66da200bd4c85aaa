// life_fifo: a queue in block RAM, for streams much slower than the clock.
//
// Timing: a value may go in on every clock, and comes out at most every fourth.
// The writer watches nearly_full_o, which leaves room for eight more.

module life_fifo #(
  parameter integer WIDTH        = 8,
  parameter integer ADDRESS_BITS = 10  // at least 5
) (
  input  wire              clk_i,
  input  wire              rst_i,

  input  wire              write_i,
  input  wire  [WIDTH-1:0] value_i,
  output logic             nearly_full_o,

  output logic             valid_o,
  input  wire              ready_i,
  output logic [WIDTH-1:0] value_o
);

  logic [ADDRESS_BITS-1:0] write_q, read_q;
  logic [ADDRESS_BITS-5:0] sixteens_q;  // how many values it holds
  logic [1:0] reading_q;
  logic has_values_q;
  wire [WIDTH-1:0] oldest;

  wire [ADDRESS_BITS-1:0] held = write_q - read_q;

  life_ram #(.WIDTH(WIDTH), .DEPTH(2 ** ADDRESS_BITS), .ADDRESS_BITS(ADDRESS_BITS)) ram (
    .clk_i, .write_i, .write_address_i(write_q), .data_i(value_i),
    .read_i(reading_q[0]), .read_address_i(read_q), .data_o(oldest)
  );

  always_ff @(posedge clk_i) begin
    if (write_i) write_q <= write_q + 1'b1;
    if (reading_q[0]) read_q <= read_q + 1'b1;

    sixteens_q    <= (ADDRESS_BITS - 4)'(held >> 4);
    has_values_q  <= write_q != read_q;
    nearly_full_o <= sixteens_q == '1;

    reading_q <= {reading_q[0], has_values_q && reading_q == '0 && !valid_o};
    if (ready_i) valid_o <= 1'b0;
    if (reading_q[1]) {valid_o, value_o} <= {1'b1, oldest};

    if (rst_i) {write_q, read_q, has_values_q, reading_q, valid_o} <= '0;
  end

endmodule
