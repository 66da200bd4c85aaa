// life_mister_wheel: from the wheel's steps to presses of life_core's zoom buttons.
//
// The core counts one press a frame, and none while it is busy. So the steps move a goal, and a
// button is pressed in each frame until the zoom is there.
`default_nettype none

module life_mister_wheel (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        packet_i,
  input  wire  [7:0] steps_i,  // -63 to 63; away from the user is negative, and zooms in
  input  wire        frame_i,  // a pulse at the first pixel
  input  wire  [2:0] zoom_i,
  output logic       zoom_in_o,  // pulses
  output logic       zoom_out_o
);

  logic [7:0] sum_q;
  logic [2:0] goal_q;
  logic turned_q, aiming_q;

  always_ff @(posedge clk_i) begin
    turned_q <= packet_i && steps_i != '0;
    sum_q    <= 8'(goal_q) - steps_i;

    zoom_in_o  <= frame_i && aiming_q && zoom_i < goal_q;
    zoom_out_o <= frame_i && aiming_q && zoom_i > goal_q;
    if (frame_i && zoom_i == goal_q) aiming_q <= 1'b0;

    if (!aiming_q) goal_q <= zoom_i;
    if (turned_q) begin
      goal_q   <= sum_q[7] ? life_pkg::ZOOM_HALF : sum_q[6:3] != '0 ? life_pkg::ZOOM_MAX :
                  sum_q[2:0];
      aiming_q <= 1'b1;
    end
    if (rst_i) aiming_q <= 1'b0;
  end

endmodule

`default_nettype wire
