// life_buttons: keys and gamepad as one set of buttons, with repeats (docs/interaction.md).
//
// Timing: the outputs are right six clocks after apply_i, and hold until the next.
`default_nettype none

module life_buttons #(
  parameter integer TICKS = 1  // sixtieths of a second in a frame
) (
  input  wire                          clk_i,
  input  wire                          rst_i,
  input  wire                          keys_given_i,
  input  wire                          pad_given_i,
  input  wire  [life_pkg::BUTTONS-1:0] levels_i,
  input  wire                          apply_i,

  output logic [life_pkg::BUTTONS-1:0] down_o,
  output logic [life_pkg::BUTTONS-1:0] pressed_o,
  output logic [life_pkg::BUTTONS-1:0] acts_o,  // pressed, or repeating
  output logic                         glides_o  // the cursor has been held long enough
);

  localparam integer BUTTONS = life_pkg::BUTTONS;

  logic [4:1] after_q;  // bit n: n clocks after apply_i

  wire [BUTTONS-1:0] keys_pressed, keys_down, chords_pressed, chords_down;
  wire [11:0]        pad_pressed, pad_down;

  life_presses #(.WIDTH(BUTTONS)) keys (
    .clk_i, .rst_i, .given_i(keys_given_i), .levels_i, .apply_i,
    .pressed_o(keys_pressed), .down_o(keys_down)
  );
  life_presses #(.WIDTH(12)) pad (
    .clk_i, .rst_i, .given_i(pad_given_i), .levels_i(levels_i[11:0]), .apply_i,
    .pressed_o(pad_pressed), .down_o(pad_down)
  );
  life_pad chords (
    .clk_i, .rst_i, .update_i(after_q[2]), .pressed_i(pad_pressed), .down_i(pad_down),
    .pressed_o(chords_pressed), .down_o(chords_down)
  );

  // Both count ticks up to 16. The first then goes round 16 to 23.
  logic [4:0] since_press_q, cursor_held_q;

  wire step_repeats  = since_press_q[4] && !since_press_q[0];
  wire others_repeat = since_press_q == 5'd16;

  wire [BUTTONS-1:0] repeats = BUTTONS'({{4{others_repeat}}, step_repeats}) << life_pkg::BUTTON_STEP;

  always_ff @(posedge clk_i) begin
    after_q   <= {after_q[3:1], apply_i};
    pressed_o <= keys_pressed | chords_pressed;
    down_o    <= keys_down | chords_down;
    acts_o    <= pressed_o | (down_o & repeats);

    if (after_q[4]) begin
      since_press_q <= since_press_q == 5'(24 - TICKS) ? 5'd16 : since_press_q + 5'(TICKS);
      if (pressed_o[life_pkg::BUTTON_STEP+:5] != '0) since_press_q <= '0;

      glides_o <= cursor_held_q[4];
      if (!cursor_held_q[4]) cursor_held_q <= cursor_held_q + 5'(TICKS);
      if (down_o[life_pkg::BUTTON_CURSOR+:4] == '0) cursor_held_q <= '0;
    end
    if (rst_i) {since_press_q, cursor_held_q} <= '0;
  end

endmodule

`default_nettype wire
