// life_mister_wheel: from the wheel's steps to presses of life_core's zoom buttons.
//
// The core counts one press a frame, and none while it is busy. So the steps move a goal, and a
// button is pressed in each frame until the zoom is there, or the core will go no further out.

module life_mister_wheel #(
  parameter integer XL = 0
) (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire        packet_i,
  input  wire  [7:0] steps_i,    // -63 to 63; away from the user is negative, and zooms in
  input  wire        frame_i,    // a pulse at the first pixel
  input  wire        waiting_i,  // this frame's boundary took no press
  input  wire  [3:0] zoom_i,
  output logic       zoom_in_o,  // pulses
  output logic       zoom_out_o
);

  localparam [3:0] LEAST = life_pkg::least_zoom(XL);
  localparam [3:0] MOST  = life_pkg::ZOOM_MAX - LEAST;

  // Zooms are counted from the least, so that none is negative.
  logic [7:0] sum_q;
  logic [3:0] zoom_q, zoom_before_q, goal_q;
  logic turned_q, aiming_q, pressed_out_q, at_stop_q;

  wire zooms_in  = aiming_q && zoom_q < goal_q;
  wire zooms_out = aiming_q && zoom_q > goal_q && !at_stop_q;

  always_ff @(posedge clk_i) begin
    turned_q  <= packet_i && steps_i != '0;
    sum_q     <= 8'(goal_q) - steps_i;
    zoom_q    <= zoom_i - LEAST;
    at_stop_q <= pressed_out_q && !waiting_i && zoom_q == zoom_before_q;

    zoom_in_o  <= frame_i && zooms_in;
    zoom_out_o <= frame_i && zooms_out;
    if (frame_i) {aiming_q, pressed_out_q, zoom_before_q} <= {zooms_in || zooms_out, zooms_out, zoom_q};

    if (!aiming_q) goal_q <= zoom_q;
    if (turned_q) begin
      goal_q   <= sum_q[7] ? '0 : sum_q[6:0] > 7'(MOST) ? MOST : sum_q[3:0];
      aiming_q <= 1'b1;
    end
    if (rst_i) {aiming_q, pressed_out_q} <= '0;
  end

endmodule
