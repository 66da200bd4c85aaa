// life_beam_axis: where on the board a pixel lies, in one direction, as the beam moves on.
//
// Timing: place_o follows restart_i or next_i by one clock, and the flags follow it by one more.
`default_nettype none

module life_beam_axis #(
  parameter integer BOARD = 2200
) (
  input  wire         clk_i,
  input  wire  [22:0] corner_i,  // where pixel 0 lies, in 64ths of a cell
  input  wire  [7:0]  step_i,    // one pixel, likewise
  input  wire         torus_i,
  input  wire         restart_i,
  input  wire         next_i,

  output logic [22:0] place_o,
  output logic [1:0]  on_board_o  // its cell, and the next if the pixel covers that too
);

  wire [16:0] first  = place_o[22:6];
  wire        halved = step_i[7];

  always_ff @(posedge clk_i) begin
    if (next_i) place_o <= place_o + 23'(step_i);
    if (restart_i) place_o <= corner_i;

    // Unsigned, so that a negative place counts as beyond the far edge.
    on_board_o[0] <= torus_i || first < 17'(BOARD);
    on_board_o[1] <= halved && (torus_i || first < 17'(BOARD - 1) || first == '1);
  end

endmodule

`default_nettype wire
