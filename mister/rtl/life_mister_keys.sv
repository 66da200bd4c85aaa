// life_mister_keys: the keyboard, with the viewer's keys. Each output is a one-clock pulse.
//
// The firmware sends no repeats, so held keys repeat here, counted in frames. It also sends no
// releases while the menu is open, so opening the menu lets go of every key.
`default_nettype none

module life_mister_keys (
  input  wire        clk_i,
  input  wire        rst_i,
  input  wire [10:0] ps2_key_i,  // {toggles on each event, pressed, E0 prefix, set-2 code}
  input  wire        menu_open_i,
  input  wire        vsync_i,

  output logic       play_or_pause_o,
  output logic       fast_forward_o,
  output logic       reseed_o,
  output logic       clear_o,
  output logic       centre_o,
  output logic       edges_o,
  output logic       help_o,

  // These repeat.
  output wire        step_o,
  output wire        faster_o,
  output wire        slower_o,
  output wire        left_o,
  output wire        right_o,
  output wire        up_o,
  output wire        down_o,

  output wire        shift_o  // a level
);

  localparam [4:0] FRAMES_TO_FIRST_REPEAT = 5'd20;
  localparam [4:0] FRAMES_BETWEEN_REPEATS = 5'd2;

  logic [10:0] key_q;
  logic toggle_q, press_q, release_q, vsync_q;

  wire [8:0] code = key_q[8:0];

  logic [6:0] once_q, repeating_q;
  logic [1:0] shift_key_q;

  always_ff @(posedge clk_i) begin
    key_q     <= ps2_key_i;
    toggle_q  <= key_q[10];
    press_q   <= key_q[10] != toggle_q && key_q[9] && !rst_i;
    release_q <= key_q[10] != toggle_q && !key_q[9];

    once_q <= {
      code[7:0] == 8'h5A,                                 // either Enter
      code == 9'h00D,                                     // Tab
      code == 9'h02D,                                     // R
      code == 9'h171,                                     // Delete
      code == 9'h021,                                     // C
      code == 9'h02C,                                     // T
      code == 9'h033 || code == 9'h005 || code == 9'h04A  // H, F1, ?
    };
    repeating_q <= {
      code == 9'h029,                    // Space
      code == 9'h055 || code == 9'h079,  // =, keypad +
      code == 9'h04E || code == 9'h07B,  // -, keypad -
      code == 9'h16B, code == 9'h174, code == 9'h175, code == 9'h172  // left, right, up, down
    };
    shift_key_q <= {code == 9'h012, code == 9'h059};

    {play_or_pause_o, fast_forward_o, reseed_o, clear_o, centre_o, edges_o, help_o} <=
        press_q ? once_q : '0;
  end

  logic [6:0] held_q, pulses_q;
  logic [1:0] shifts_q;
  logic [4:0] frames_q;
  logic       repeat_q;

  wire new_frame = vsync_i && !vsync_q;

  always_ff @(posedge clk_i) begin
    vsync_q  <= vsync_i;
    repeat_q <= new_frame && frames_q == 5'd1;
    if (new_frame) frames_q <= frames_q == 5'd1 ? FRAMES_BETWEEN_REPEATS : frames_q - 1'b1;
    if (press_q && repeating_q != '0) frames_q <= FRAMES_TO_FIRST_REPEAT;

    pulses_q <= (press_q ? repeating_q : '0) | (repeat_q ? held_q : '0);

    if (press_q) {held_q, shifts_q} <= {held_q | repeating_q, shifts_q | shift_key_q};
    if (release_q) {held_q, shifts_q} <= {held_q & ~repeating_q, shifts_q & ~shift_key_q};
    if (menu_open_i || rst_i) {held_q, shifts_q} <= '0;
  end

  assign {step_o, faster_o, slower_o, left_o, right_o, up_o, down_o} = pulses_q;
  assign shift_o = shifts_q != '0;

endmodule

`default_nettype wire
