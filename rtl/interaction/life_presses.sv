// life_presses: which buttons were pressed, and which are down, at each apply_i.

module life_presses #(
  parameter integer WIDTH = 12
) (
  input  wire              clk_i,
  input  wire              rst_i,
  input  wire              given_i,
  input  wire  [WIDTH-1:0] levels_i,
  input  wire              apply_i,
  output wire  [WIDTH-1:0] pressed_o,
  output wire  [WIDTH-1:0] down_o
);

  logic [WIDTH-1:0] levels_q, held_q;

  always_ff @(posedge clk_i) begin
    if (given_i) levels_q <= levels_i;
    if (apply_i) held_q <= levels_q;
    if (rst_i) levels_q <= '0;
  end

  life_request #(.WIDTH(WIDTH)) raised (
    .clk_i, .rst_i, .given_i(given_i ? levels_i & ~levels_q : '0), .apply_i, .asked_o(pressed_o)
  );

  assign down_o = held_q | pressed_o;

endmodule
