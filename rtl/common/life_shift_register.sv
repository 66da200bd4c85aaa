// life_shift_register: a shift register too long for flip-flops.
//
// Nothing moves: a pointer goes round a RAM, reading the oldest cell and writing the newest.
// Only the last three places are real registers. Bit 2 is the very last.

module life_shift_register #(
  parameter integer LENGTH = 2200
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        cell_i,
  output logic [2:0] last_three_o
);

  localparam integer DEPTH = LENGTH - 3;
  localparam integer BITS  = $clog2(DEPTH);

  logic [BITS-1:0] read_q, write_q;
  wire oldest;

  life_ram #(.WIDTH(1), .DEPTH(DEPTH), .ADDRESS_BITS(BITS)) ram (
    .clk_i,
    .write_i(1'b1), .write_address_i(write_q), .data_i(cell_i),
    .read_i(1'b1), .read_address_i(read_q), .data_o(oldest)
  );

  always_ff @(posedge clk_i) begin
    write_q      <= read_q;
    read_q       <= rst_i || read_q == BITS'(DEPTH - 1) ? '0 : read_q + 1'b1;
    last_three_o <= {last_three_o[1:0], oldest};
  end

endmodule
