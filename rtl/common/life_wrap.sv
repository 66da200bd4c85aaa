// life_wrap: where a place lies on a torus of SIZE cells.
//
// Timing: a value on every clock; the result and its tag follow within 15.

module life_wrap #(
  parameter integer SIZE     = 2200,
  parameter integer TAG_BITS = 1
) (
  input  wire                clk_i,
  input  wire [16:0]         value_i,  // signed, and within 49,152 of 0
  input  wire [TAG_BITS-1:0] tag_i,
  output wire [13:0]         value_o,
  output wire [TAG_BITS-1:0] tag_o
);

  // Enough whole turns to make any value positive.
  localparam integer TURNS = (49152 + SIZE - 1) / SIZE;
  localparam integer STEPS = $clog2(2 * TURNS);

  logic [17:0]         positive_q;
  logic [TAG_BITS-1:0] tag_q;
  wire  [STEPS-1:0]    unused_turns;

  always_ff @(posedge clk_i) begin
    positive_q <= {value_i[16], value_i} + 18'(TURNS * SIZE);
    tag_q      <= tag_i;
  end

  life_divider #(.DIVISOR(SIZE), .STEPS(STEPS), .TAG_BITS(TAG_BITS)) divider (
    .clk_i, .dividend_i(positive_q), .tag_i(tag_q),
    .quotient_o(unused_turns), .remainder_o(value_o), .tag_o
  );

endmodule
