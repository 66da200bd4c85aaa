// life_mister_pan: the view's origin in one direction.
//
// As in the viewer, the middle of the picture stays on the board, so that nobody gets lost outside
// it. On a torus it wraps by whole turns, which do not show; at a dead edge it stops.
`default_nettype none

module life_mister_pan #(
  parameter integer BOARD   = 2200,
  parameter integer PICTURE = 1920
) (
  input  wire         clk_i,
  input  wire         back_i,     // pulses, many clocks apart
  input  wire         forward_i,
  input  wire         far_i,
  input  wire         torus_i,
  input  wire         centre_i,   // also the reset
  input  wire         to_edge_i,  // puts the board's first cell at the picture's first pixel
  output logic [15:0] origin_o
);

  localparam integer LOWEST  = -(PICTURE / 2);
  localparam integer HIGHEST = LOWEST + BOARD - 1;

  logic [15:0] move_q, wanted_q, checked_q;
  logic too_high_q, too_low_q;  // of checked_q

  // A correction takes three clocks to reach the flags, so there is one in four at most.
  logic [1:0] turn_q;

  wire off_board = too_high_q || too_low_q;
  wire corrects  = off_board && turn_q == '1;

  always_ff @(posedge clk_i) begin
    turn_q     <= centre_i || to_edge_i ? '0 : turn_q + 1'b1;
    checked_q  <= wanted_q;
    too_high_q <= $signed(wanted_q) > $signed(16'(HIGHEST));
    too_low_q  <= $signed(wanted_q) < $signed(16'(LOWEST));
    if (!off_board) origin_o <= checked_q;

    move_q <= '0;
    if (back_i) move_q <= far_i ? 16'(-128) : 16'(-16);
    if (forward_i) move_q <= far_i ? 16'd128 : 16'd16;
    if (corrects && torus_i) move_q <= too_high_q ? 16'(-BOARD) : 16'(BOARD);

    wanted_q <= wanted_q + move_q;
    if (corrects && !torus_i) wanted_q <= too_high_q ? 16'(HIGHEST) : 16'(LOWEST);
    if (centre_i) wanted_q <= 16'(LOWEST + BOARD / 2);
    if (to_edge_i) wanted_q <= '0;
  end

endmodule

`default_nettype wire
