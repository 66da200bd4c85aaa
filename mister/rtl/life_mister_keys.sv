// life_mister_keys: which of life_core's buttons the keyboard holds. The keys are art/help.txt's.
//
// The firmware sends no releases while the menu is open, so opening it lets go of every key.
`default_nettype none

module life_mister_keys (
  input  wire                          clk_i,
  input  wire                          let_go_i,   // also the reset
  input  wire  [10:0]                  ps2_key_i,  // {toggles, pressed, E0 prefix, set-2 code}
  output logic [life_pkg::BUTTONS-1:0] buttons_o,
  output wire                          alt_o
);

  // Each of a pair of modifiers may be held while the other is let go, so they have a place each.
  localparam integer SHIFTS = life_pkg::BUTTONS, ALTS = SHIFTS + 2, PLACES = ALTS + 2;

  function automatic [PLACES-1:0] place_of(input [8:0] code);
    place_of = '0;
    place_of[life_pkg::BUTTON_PLAY]         = code[7:0] == 8'h5A;                // either Enter
    place_of[life_pkg::BUTTON_STEP]         = code == 9'h029;                    // Space
    place_of[life_pkg::BUTTON_SLOWER]       = code == 9'h04E || code == 9'h07B;  // either -
    place_of[life_pkg::BUTTON_FASTER]       = code == 9'h055 || code == 9'h079;  // =, keypad +
    place_of[life_pkg::BUTTON_FAST_FORWARD] = code == 9'h00D;                    // Tab
    place_of[life_pkg::BUTTON_RESEED]       = code == 9'h02D;                    // R
    place_of[life_pkg::BUTTON_CLEAR]        = code == 9'h171;                    // Delete
    place_of[life_pkg::BUTTON_EDGES]        = code == 9'h02C;                    // T
    place_of[life_pkg::BUTTON_SHOW]         = code == 9'h01C;                    // A
    place_of[life_pkg::BUTTON_BRUSH]        = code == 9'h01D;                    // W
    place_of[life_pkg::BUTTON_TOOL]         = code == 9'h034;                    // G
    place_of[life_pkg::BUTTON_TURN]         = code == 9'h015;                    // Q
    place_of[life_pkg::BUTTON_MIRROR]       = code == 9'h03A;                    // M
    place_of[life_pkg::BUTTON_ZOOM_IN]      = code == 9'h043;                    // I
    place_of[life_pkg::BUTTON_ZOOM_OUT]     = code == 9'h044;                    // O
    place_of[life_pkg::BUTTON_CENTRE]       = code == 9'h021;                    // C
    place_of[life_pkg::BUTTON_BORDERS]      = code == 9'h032;                    // B
    place_of[life_pkg::BUTTON_DARK]         = code == 9'h023;                    // D
    place_of[life_pkg::BUTTON_LIGHT]        = code == 9'h04B;                    // L
    place_of[life_pkg::BUTTON_THEME]        = code == 9'h04D;                    // P
    place_of[life_pkg::BUTTON_STATUS_LINE]  = code == 9'h01B;                    // S

    // H, F1, ?
    place_of[life_pkg::BUTTON_HELP] = code == 9'h033 || code == 9'h005 || code == 9'h04A;
    // Up, down, left, right
    place_of[life_pkg::BUTTON_PAN+:4] =
        {code == 9'h175, code == 9'h172, code == 9'h16B, code == 9'h174};
    place_of[SHIFTS+:2] = {code == 9'h012, code == 9'h059};
    place_of[ALTS+:2]   = {code == 9'h011, code == 9'h111};
  endfunction

  logic [10:0]       key_q;
  logic [PLACES-1:0] moved_q, held_q;
  logic toggle_q;

  always_ff @(posedge clk_i) begin
    key_q    <= ps2_key_i;
    toggle_q <= key_q[10];

    moved_q <= '0;
    if (key_q[10] != toggle_q) moved_q <= place_of(key_q[8:0]);

    held_q <= key_q[9] ? held_q | moved_q : held_q & ~moved_q;
    if (let_go_i) held_q <= '0;

    buttons_o <= held_q[life_pkg::BUTTONS-1:0];
    buttons_o[life_pkg::BUTTON_FAST] <= held_q[SHIFTS+:2] != '0;
  end

  assign alt_o = held_q[ALTS+:2] != '0;

endmodule

`default_nettype wire
