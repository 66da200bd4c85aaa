// life_ring_delay: a value, CLOCKS clocks later, by way of a ring in LUT RAM.
//
// The array has this module to itself, since Quartus 17 may make registers of one that is declared
// in a generate block. Nothing is reset or enabled, so no wire reaches it but the data.

module life_ring_delay #(
  parameter integer WIDTH  = 100,
  parameter integer CLOCKS = 12  // at least 2
) (
  input  wire              clk_i,
  input  wire  [WIDTH-1:0] value_i,
  output logic [WIDTH-1:0] value_o
);

  localparam integer BITS = $clog2(CLOCKS);

  (* ramstyle = "MLAB, no_rw_check" *) logic [WIDTH-1:0] ring[0:CLOCKS-1];

  // Every buffer counts alike, but each must keep its own counter close by.
  (* dont_merge *) logic [BITS-1:0] read_q = '0, write_q = '0;

  always_ff @(posedge clk_i) begin
    value_o       <= ring[read_q];
    ring[write_q] <= value_i;
  end

  always_ff @(posedge clk_i) begin
    write_q <= read_q;
    read_q  <= read_q == BITS'(CLOCKS - 1) ? '0 : read_q + 1'b1;
  end

endmodule
