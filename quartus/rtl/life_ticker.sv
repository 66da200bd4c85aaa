// life_ticker: one clock high in every PERIOD.

module life_ticker #(
  parameter integer PERIOD = 148500  // at least 2
) (
  input  wire clk_i,
  input  wire restart_i,  // the next tick comes PERIOD clocks after this
  output wire tick_o
);

  localparam integer BITS = $clog2(PERIOD);

  // Counts down to -1, so that the sign is the tick.
  logic [BITS:0] left_q;

  assign tick_o = left_q[BITS];

  always_ff @(posedge clk_i) begin
    left_q <= restart_i || tick_o ? (BITS + 1)'(PERIOD - 2) : left_q - 1'b1;
  end

endmodule
