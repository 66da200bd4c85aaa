// life_mister_inputs: keyboard, mouse, gamepads and the menu's buttons, as commands for the core.

module life_mister_inputs #(
  parameter integer XL = 0
) (
  input  wire                               clk_i,
  input  wire                               rst_i,
  input  wire                               menu_open_i,
  input  wire  [10:0]                       ps2_key_i,
  input  wire  [24:0]                       ps2_mouse_i,
  input  wire  [7:0]                        wheel_i,
  input  wire  [11:0]                       joystick_0_i,  // the menu gives them the core's order
  input  wire  [11:0]                       joystick_1_i,

  input  wire                               frame_i,  // a pulse at the first pixel
  input  wire                               waiting_i,
  input  wire  [3:0]                        zoom_i,

  input  wire  [life_menu::STATUS_BITS-1:0] status_i,
  input  wire  [life_regs::OP_LAST:1]        turn_i,
  output logic [life_regs::OP_LAST:1]        send_o,
  output logic [47:0]                       argument_o
);

  localparam integer BUTTONS = life_regs::BUTTONS;

  wire [BUTTONS-1:0] keys_held, buttons;
  wire [31:0] nudge;
  wire [11:0] pad;
  wire alt, packet, draw, erase, grab, moved, zoom_in, zoom_out, buttons_changed, pad_changed;

  logic [BUTTONS-1:0] others_held_q;
  logic [11:0]        pad_held_q;
  logic let_go_q;

  life_mister_keys keys (
    .clk_i, .let_go_i(let_go_q), .ps2_key_i, .buttons_o(keys_held), .alt_o(alt)
  );
  life_mister_mouse mouse (
    .clk_i, .rst_i, .let_go_i(let_go_q), .alt_i(alt), .ps2_mouse_i, .wheel_i, .packet_o(packet),
    .draw_o(draw), .erase_o(erase), .grab_o(grab),
    .moved_o(moved), .nudge_o(nudge), .taken_i(turn_i[life_regs::OP_NUDGE])
  );
  life_mister_wheel #(.XL(XL)) wheel (
    .clk_i, .rst_i, .packet_i(packet), .steps_i(wheel_i), .frame_i, .waiting_i, .zoom_i,
    .zoom_in_o(zoom_in), .zoom_out_o(zoom_out)
  );

  always_ff @(posedge clk_i) begin
    let_go_q   <= menu_open_i || rst_i;
    pad_held_q <= joystick_0_i | joystick_1_i;  // the firmware lets go of these itself

    // As buttons rather than commands, so that the menu too asks before it wipes a drawing.
    others_held_q <= life_menu::menu_buttons(status_i);
    others_held_q[life_regs::BUTTON_DRAW]     <= draw;
    others_held_q[life_regs::BUTTON_ERASE]    <= erase;
    others_held_q[life_regs::BUTTON_GRAB]     <= grab;
    others_held_q[life_regs::BUTTON_ZOOM_IN]  <= zoom_in;
    others_held_q[life_regs::BUTTON_ZOOM_OUT] <= zoom_out;
  end

  life_mister_levels #(.WIDTH(BUTTONS)) button_levels (
    .clk_i, .rst_i, .levels_i(keys_held | others_held_q), .send_o(buttons_changed),
    .turn_i(turn_i[life_regs::OP_BUTTONS]), .levels_o(buttons)
  );
  life_mister_levels #(.WIDTH(12)) pad_levels (
    .clk_i, .rst_i, .levels_i(pad_held_q), .send_o(pad_changed),
    .turn_i(turn_i[life_regs::OP_PAD]), .levels_o(pad)
  );

  always_ff @(posedge clk_i) begin
    send_o <= '0;
    send_o[life_regs::OP_BUTTONS] <= buttons_changed;
    send_o[life_regs::OP_PAD]     <= pad_changed;
    send_o[life_regs::OP_NUDGE]   <= moved;

    argument_o <= (turn_i[life_regs::OP_BUTTONS] ? 48'(buttons) : '0) |
                  (turn_i[life_regs::OP_PAD] ? 48'(pad) : '0) |
                  (turn_i[life_regs::OP_NUDGE] ? 48'(nudge) : '0);
  end

endmodule
