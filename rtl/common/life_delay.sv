// life_delay: a value, CLOCKS clocks later. It keeps flags in step with a pipeline.

module life_delay #(
  parameter integer WIDTH  = 1,
  parameter integer CLOCKS = 1
) (
  input  wire              clk_i,
  input  wire  [WIDTH-1:0] value_i,
  output wire  [WIDTH-1:0] value_o
);

  // Flip-flops, please: Quartus would otherwise spend a RAM block on a long one.
  (* altera_attribute = "-name AUTO_SHIFT_REGISTER_RECOGNITION OFF" *)
  logic [WIDTH*CLOCKS-1:0] line_q;

  always_ff @(posedge clk_i) line_q <= (WIDTH * CLOCKS)'({line_q, value_i});

  assign value_o = line_q[WIDTH*(CLOCKS-1)+:WIDTH];

endmodule
