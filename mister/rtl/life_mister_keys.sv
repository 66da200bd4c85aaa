// life_mister_keys: which of life_core's buttons the keyboard holds.
//
// The firmware sends no releases while the menu is open, so opening it lets go of every key.

module life_mister_keys (
  input  wire                          clk_i,
  input  wire                          let_go_i,   // also the reset
  input  wire  [10:0]                  ps2_key_i,  // {toggles, pressed, E0 prefix, set-2 code}
  output logic [life_regs::BUTTONS-1:0] buttons_o,
  output wire                          alt_o
);

  // Each of a pair of modifiers may be held while the other is let go, so they have a place each.
  localparam integer SHIFTS = life_regs::BUTTONS, ALTS = SHIFTS + 2, PLACES = ALTS + 2;

  function automatic [PLACES-1:0] place_of(input [8:0] code);
    place_of = {code == 9'h011, code == 9'h111, code == 9'h012, code == 9'h059,
                life_menu::key_buttons(code)};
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

    buttons_o <= held_q[life_regs::BUTTONS-1:0];
    buttons_o[life_regs::BUTTON_FAST] <= held_q[SHIFTS+:2] != '0;
  end

  assign alt_o = held_q[ALTS+:2] != '0;

endmodule
