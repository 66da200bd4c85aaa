// life_buttons: keys and gamepad as one set of buttons, with repeats (docs/spec/interaction.md).
//
// Timing: the outputs are right from act_o, which follows apply_i, until the next apply_i.

module life_buttons #(
  parameter integer TICKS = 1  // sixtieths of a second in a frame
) (
  input  wire                          clk_i,
  input  wire                          rst_i,
  input  wire                          keys_given_i,
  input  wire                          pad_given_i,
  input  wire  [life_regs::BUTTONS-1:0] levels_i,
  input  wire                          apply_i,

  output wire                          act_o,
  output logic [life_regs::BUTTONS-1:0] down_o,
  output logic [life_regs::BUTTONS-1:0] pressed_o,
  output logic [life_regs::BUTTONS-1:0] acts_o,  // pressed, or repeating
  output logic                         glides_o  // the cursor has been held long enough
);

  localparam integer BUTTONS = life_regs::BUTTONS;

  logic [6:1] after_q;  // bit n: n clocks after apply_i

  assign act_o = after_q[6];

  wire [BUTTONS-1:0] keys_pressed, keys_down;
  wire [11:0]        pad_pressed, pad_down;

  life_presses #(.WIDTH(BUTTONS)) keys (
    .clk_i, .rst_i, .given_i(keys_given_i), .levels_i, .apply_i,
    .pressed_o(keys_pressed), .down_o(keys_down)
  );
  life_presses #(.WIDTH(12)) pad (
    .clk_i, .rst_i, .given_i(pad_given_i), .levels_i(levels_i[11:0]), .apply_i,
    .pressed_o(pad_pressed), .down_o(pad_down)
  );

  // X, Y and Select choose what the other pad buttons mean.
  logic [1:0]  chosen_q, column_q;
  logic [11:0] counting_q;  // down, and pressed in this column

  always_ff @(posedge clk_i) begin
    chosen_q <= pad_down[life_regs::PAD_SELECT] ? life_regs::WITH_SELECT :
                pad_down[life_regs::PAD_Y] ? life_regs::WITH_Y :
                pad_down[life_regs::PAD_X] ? life_regs::WITH_X : life_regs::ALONE;
    if (after_q[2]) begin
      column_q   <= chosen_q;
      counting_q <= pad_pressed | (chosen_q == column_q ? counting_q & pad_down : '0);
    end
    if (rst_i) {column_q, counting_q} <= '0;
  end

  wire [BUTTONS-1:0] chords_pressed = life_regs::pad_buttons(column_q, pad_pressed);
  wire [BUTTONS-1:0] chords_down    = life_regs::pad_buttons(column_q, counting_q);

  // Both count ticks up to 16. The first then goes round 16 to 23.
  logic [4:0] since_press_q, cursor_held_q;

  wire step_repeats  = since_press_q[4] && !since_press_q[0];
  wire others_repeat = since_press_q == 5'd16;

  wire [BUTTONS-1:0] repeats = BUTTONS'({{4{others_repeat}}, step_repeats}) << life_regs::BUTTON_STEP;

  always_ff @(posedge clk_i) begin
    after_q   <= {after_q[5:1], apply_i};
    pressed_o <= keys_pressed | chords_pressed;
    down_o    <= keys_down | chords_down;
    acts_o    <= pressed_o | (down_o & repeats);

    if (after_q[4]) begin
      since_press_q <= since_press_q == 5'(24 - TICKS) ? 5'd16 : since_press_q + 5'(TICKS);
      if (pressed_o[life_regs::BUTTON_STEP+:5] != '0) since_press_q <= '0;

      glides_o <= cursor_held_q[4];
      if (!cursor_held_q[4]) cursor_held_q <= cursor_held_q + 5'(TICKS);
      if (down_o[life_regs::BUTTON_CURSOR_RIGHT+:4] == '0) cursor_held_q <= '0;
    end
    if (rst_i) {since_press_q, cursor_held_q} <= '0;
  end

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (act_o) assert (acts_o ==
        (keys_pressed | chords_pressed | ((keys_down | chords_down) & repeats)));
    if (apply_i) assert (after_q == '0);
  end
`endif

endmodule
