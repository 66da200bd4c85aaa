// life_mister_pan: the view's origin in one direction.
//
// It wraps once the board is out of sight, by whole turns of the torus, so no jump ever shows.
`default_nettype none

module life_mister_pan #(
  parameter integer BOARD   = 2200,
  parameter integer PICTURE = 1920
) (
  input  wire         clk_i,
  input  wire         back_i,     // pulses, many clocks apart
  input  wire         forward_i,
  input  wire         far_i,
  input  wire         centre_i,
  input  wire         to_edge_i,  // puts the board's first cell at the picture's first pixel
  output logic [15:0] origin_o
);

  localparam integer SPAN = (2 * BOARD + PICTURE + 127) / BOARD * BOARD;

  logic [15:0] move_q;
  logic [2:0]  moved_q;
  logic too_high_q, too_low_q;

  always_ff @(posedge clk_i) begin
    too_high_q <= $signed(origin_o) >= $signed(16'(BOARD));
    too_low_q  <= $signed(origin_o) < $signed(16'(BOARD - SPAN));
    moved_q    <= {moved_q[1:0], back_i || forward_i};

    move_q <= '0;
    if (back_i) move_q <= far_i ? 16'(-128) : 16'(-16);
    if (forward_i) move_q <= far_i ? 16'd128 : 16'd16;
    if (moved_q[2] && too_high_q) move_q <= 16'(-SPAN);
    if (moved_q[2] && too_low_q) move_q <= 16'(SPAN);

    origin_o <= origin_o + move_q;
    if (centre_i) origin_o <= 16'(BOARD / 2 - PICTURE / 2);
    if (to_edge_i) origin_o <= '0;
  end

endmodule

`default_nettype wire
