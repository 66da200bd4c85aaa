// life_mister_mouse: from the mouse's packets to life_core's pen buttons and nudges.
//
// The firmware sends no packet while the menu is open, so opening it lets go of the buttons.

module life_mister_mouse (
  input  wire         clk_i,
  input  wire         rst_i,
  input  wire         let_go_i,
  input  wire         alt_i,

  // {toggles, up, right, overflows, their signs, 1, middle, right, left}. The rest changes some
  // clocks before the toggle.
  input  wire  [24:0] ps2_mouse_i,
  input  wire  [7:0]  wheel_i,
  output logic        packet_o,  // a pulse

  output logic        draw_o,
  output logic        erase_o,
  output logic        grab_o,

  output logic        moved_o,   // a pulse
  output wire  [31:0] nudge_o,   // the sum of the moves since taken_i
  input  wire         taken_i
);

  wire [15:0] rightwards = {{8{ps2_mouse_i[4]}}, ps2_mouse_i[15:8]};
  wire [15:0] upwards    = {{8{ps2_mouse_i[5]}}, ps2_mouse_i[23:16]};
  wire [2:0]  unused     = {ps2_mouse_i[7:6], ps2_mouse_i[3]};

  logic [15:0] rightwards_q, upwards_q, x_q, y_q;
  logic toggle_q, left_q, right_q, middle_q, with_alt_q;

  assign nudge_o = {y_q, x_q};

  always_ff @(posedge clk_i) begin
    toggle_q <= ps2_mouse_i[24];
    packet_o <= ps2_mouse_i[24] != toggle_q && !rst_i;

    {moved_o, rightwards_q, upwards_q} <= '0;
    if (packet_o) begin
      {middle_q, right_q, left_q} <= ps2_mouse_i[2:0];
      {rightwards_q, upwards_q}   <= {rightwards, upwards};
      // The wheel zooms about the cursor, and a nudge of nothing shows where that is.
      moved_o <= ps2_mouse_i[23:8] != '0 || wheel_i != '0;
    end
    if (let_go_i) {middle_q, right_q, left_q} <= '0;

    x_q <= (taken_i ? '0 : x_q) + rightwards_q;
    y_q <= (taken_i ? '0 : y_q) - upwards_q;
    if (rst_i) {x_q, y_q} <= '0;

    // Alt counts as a drag begins, so letting it go first draws nothing.
    if (!left_q && !right_q) with_alt_q <= alt_i;
    draw_o  <= left_q && !with_alt_q;
    erase_o <= right_q && !with_alt_q;
    grab_o  <= middle_q || ((left_q || right_q) && with_alt_q);
  end

endmodule
