// life_counter: a long accumulator in two halves, so that no carry chain passes 24 bits.
//
// Timing: count_o is right two clocks after the last add_i.

module life_counter #(
  parameter integer BITS        = 48,  // at most 48
  parameter integer AMOUNT_BITS = 8    // less than BITS / 2
) (
  input  wire                    clk_i,
  input  wire                    set_i,
  input  wire  [BITS-1:0]        value_i,
  input  wire                    add_i,
  input  wire  [AMOUNT_BITS-1:0] amount_i,  // signed
  output wire  [BITS-1:0]        count_o
);

  localparam integer LOW  = BITS / 2;
  localparam integer HIGH = BITS - LOW;

  logic [LOW-1:0]  low_q = '0;
  logic [HIGH-1:0] high_q = '0;
  logic            carry_q = 1'b0, negative_q = 1'b0;

  wire negative = amount_i[AMOUNT_BITS-1];

  always_ff @(posedge clk_i) begin
    {carry_q, negative_q} <= '0;
    if (add_i) begin
      {carry_q, low_q} <= {1'b0, low_q} + {1'b0, {LOW - AMOUNT_BITS{negative}}, amount_i};
      negative_q <= negative;
    end
    if (carry_q != negative_q) high_q <= high_q + {{HIGH - 1{negative_q}}, 1'b1};
    if (set_i) {carry_q, negative_q, high_q, low_q} <= {2'b00, value_i};
  end

  assign count_o = {high_q, low_q};

endmodule
