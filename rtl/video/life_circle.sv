// life_circle: a count that goes round COUNT values, by up to two a clock.
//
// turns_o says, a clock later, how often it passed its last value; so circles chain like digits.

module life_circle #(
  parameter integer COUNT = 200,
  parameter integer BITS  = 8
) (
  input  wire             clk_i,
  input  wire             set_i,
  input  wire  [BITS-1:0] value_i,
  input  wire  [1:0]      amount_i,
  output logic [BITS-1:0] count_o,
  output logic [1:0]      turns_o
);

  wire at_last     = count_o == BITS'(COUNT - 1);
  wire before_last = count_o == BITS'(COUNT - 2);
  wire turns       = at_last ? amount_i != '0 : before_last && amount_i[1];

  always_ff @(posedge clk_i) begin
    count_o <= turns ? BITS'(at_last && amount_i[1]) : count_o + BITS'(amount_i);
    if (set_i) count_o <= value_i;
    turns_o <= 2'(turns);
    if (COUNT == 1) {count_o, turns_o} <= {BITS'(0), amount_i};
  end

endmodule
