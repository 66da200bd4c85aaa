// life_placer: where a pattern goes in one direction (docs/spec/formats.md, "Placement").
//
// Timing: the outputs follow the inputs within five clocks.

module life_placer (
  input  wire         clk_i,
  input  wire  [14:0] board_i,
  input  wire  [16:0] size_i,  // from the header
  input  wire  [16:0] distance_i,  // Pos, without its sign
  input  wire         negative_i,
  input  wire         has_grid_i,
  input  wire         plaintext_i,

  // Each direction reports on itself; what follows depends on both.
  output logic        sized_o,
  output logic        position_fits_o,
  output logic        too_large_o,
  input  wire         both_sized_i,
  input  wire         has_position_i,
  input  wire         both_fit_i,

  output logic [14:0] start_o
);

  wire [18:0] middle = 19'(board_i[14:1]);

  logic [18:0] position_q;  // a negative one reads as too far
  logic [14:0] box_q, slack_q, centred_q;

  always_ff @(posedge clk_i) begin
    sized_o     <= size_i != '0;
    too_large_o <= size_i > 17'(board_i);
    box_q       <= both_sized_i ? size_i[14:0] : 15'd1;

    position_q      <= negative_i ? middle - 19'(distance_i) : middle + 19'(distance_i);
    slack_q         <= board_i - box_q;
    centred_q       <= middle[14:0] - (box_q >> 1);
    position_fits_o <= position_q <= 19'(slack_q);

    // With no size to go by, most of the board is left for the cells. Only a grid is a size itself.
    if (plaintext_i || !(has_position_i || both_sized_i || has_grid_i)) start_o <= board_i >> 2;
    else if (has_position_i && both_fit_i) start_o <= position_q[14:0];
    else start_o <= has_position_i || both_sized_i ? centred_q : '0;
  end

endmodule
