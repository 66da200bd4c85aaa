// life_half_swap: of every two words, the first's high half changes places with the second's low half.
//
// Timing: valid_i has no gaps. A word's place is two clocks later.

module life_half_swap #(
  parameter integer HALF = 101
) (
  input  wire               clk_i,
  input  wire               clear_i,

  input  wire               valid_i,
  input  wire  [2*HALF-1:0] word_i,

  output logic              valid_o,
  output logic [2*HALF-1:0] word_o
);

  logic [HALF-1:0] high_q, low_q;
  logic second_q, valid_q;

  always_ff @(posedge clk_i) begin
    second_q <= valid_i && !second_q && !clear_i;
    {valid_o, valid_q} <= clear_i ? '0 : {valid_q, valid_i};

    high_q <= word_i[HALF+:HALF];
    low_q  <= second_q ? high_q : word_i[0+:HALF];
    word_o <= {second_q ? word_i[0+:HALF] : high_q, low_q};
  end

endmodule
