// life_number: a decimal number, read a digit at a time.
//
// Timing: times ten goes through one 16-bit limb a clock, so the outputs are right LIMBS + 2 clocks
//         after a digit, which holds still for two. They are cleared two clocks after clear_i.
//         A digit comes at least two clocks after another, or after clear_i.

module life_number #(
  parameter integer LIMBS = 1
) (
  input  wire                 clk_i,
  input  wire                 clear_i,
  input  wire                 valid_i,
  input  wire  [3:0]          digit_i,
  output logic [16*LIMBS-1:0] value_o,
  output logic                overflow_o  // stays high until clear_i
);

  logic                clear_q;
  logic [LIMBS:0]      turn_q;
  logic [4*LIMBS-1:0]  carries_q;
  logic [19*LIMBS-1:0] times_five_q;

  wire [4*LIMBS+3:0] carries = {carries_q, digit_i};

  integer n;
  always_ff @(posedge clk_i) begin
    clear_q <= clear_i;
    turn_q  <= {turn_q[LIMBS-1:0], valid_i};
    for (n = 0; n < LIMBS; n = n + 1) begin
      times_five_q[19*n+:19] <= {1'b0, value_o[16*n+:16], 2'd0} + {3'd0, value_o[16*n+:16]};
      if (turn_q[n]) begin
        {carries_q[4*n+:4], value_o[16*n+:16]} <=
            {times_five_q[19*n+:19], 1'b0} + {16'd0, carries[4*n+:4]};
      end
    end
    if (turn_q[LIMBS] && carries[4*LIMBS+:4] != '0) overflow_o <= 1'b1;
    if (clear_q) {turn_q, value_o, overflow_o} <= '0;
  end

endmodule
