// life_show: decides when the core entertains by itself (docs/spec/interaction.md, "Show mode").
//
// Timing: decided_o follows act_i. on_o is right by then, and any reseed_o comes with it.

module life_show #(
  parameter integer PATIENCE = 128,
  parameter integer TICKS    = 1
) (
  input  wire                          clk_i,
  input  wire                          rst_i,

  input  wire [life_regs::OP_LAST:1]   given_i,
  input  wire                          argument_i,
  input  wire                          apply_i,
  input  wire                          act_i,
  input  wire [life_regs::BUTTONS-1:0] down_i,
  input  wire                          button_pressed_i,  // the show's own
  input  wire                          load_ended_i,
  input  wire                          enabled_i,
  input  wire                          held_i,
  input  life_pkg::controls_t          controls_i,
  input  wire                          users_board_i,

  // Of the frame before.
  input  wire                          ran_i,
  input  wire [23:0]                   population_i,

  output wire                          decided_o,
  output logic                         on_o,
  output wire                          reseed_o,
  output wire [1:0]                    wanders_o  // {y, x}
);

  localparam integer BITS = $clog2(16 * PATIENCE);

  logic [life_regs::OP_LAST:1]   input_commands;
  logic [life_regs::BUTTONS-1:0] input_buttons;

  always @* begin
    input_commands = given_i;
    input_commands[life_regs::OP_SEED]      = 1'b0;
    input_commands[life_regs::OP_SHOW]      = 1'b0;
    input_commands[life_regs::OP_RESET]     = 1'b0;
    input_commands[life_regs::OP_BUTTONS]   = 1'b0;
    input_commands[life_regs::OP_PAD]       = 1'b0;
    input_commands[life_regs::OP_RULE_DATA] = 1'b0;
    input_commands[life_regs::OP_HOLD]      = 1'b0;

    input_buttons = down_i;
    input_buttons[life_regs::BUTTON_SHOW] = 1'b0;
  end

  wire commanded, reset_given, switched_on;

  life_request #(.WIDTH(2)) commands (
    .clk_i, .rst_i, .given_i({input_commands != '0, given_i[life_regs::OP_RESET]}), .apply_i,
    .asked_o({commanded, reset_given})
  );

  // A `show 1` command, for one boundary.
  life_shadow_register show_command (
    .clk_i, .rst_i, .given_i(given_i[life_regs::OP_SHOW]), .argument_i, .apply_i,
    .change_i(apply_i), .changed_i(1'b0), .value_o(switched_on)
  );

  logic [BITS:0] wait_q;   // boundaries, less one; negative when the core is left alone
  logic [5:1]    after_q;  // bit n: n clocks after act_i
  logic [1:0]    tick_q;
  logic          touched_q, note_q, forget_q;

  wire at_once = switched_on || reset_given || controls_i.reset_held || (button_pressed_i && enabled_i);
  wire runs    = enabled_i && wait_q[BITS] && controls_i.mode == life_pkg::MODE_PLAYING &&
                 !held_i && !users_board_i;
  wire new_board_due = controls_i.clear || controls_i.reseed;
  wire settled;

  always_ff @(posedge clk_i) begin
    after_q   <= {after_q[4:1], act_i};
    touched_q <= input_buttons != '0;

    if (after_q[1]) begin
      tick_q <= tick_q + 2'(TICKS);
      if (!wait_q[BITS]) wait_q <= wait_q - 1'b1;
      if (touched_q || commanded || load_ended_i) wait_q <= (BITS + 1)'(16 * PATIENCE - 1);
      if (at_once) wait_q <= '1;
    end
    if (after_q[3]) on_o <= runs;
    note_q   <= after_q[3] && runs && ran_i;
    forget_q <= (after_q[4] && (!on_o || new_board_due)) || settled || rst_i;

    if (rst_i) {wait_q, tick_q} <= '1;
    if (rst_i) on_o <= 1'b0;
  end

  life_ash_watch #(.GROUP(PATIENCE)) watch (
    .clk_i, .forget_i(forget_q), .note_i(note_q), .population_i, .settled_o(settled)
  );

  assign decided_o = after_q[5];
  assign reseed_o  = settled && !new_board_due;
  assign wanders_o = {on_o && tick_q == 2'd3, on_o && tick_q[0]};

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (after_q[1]) assert (touched_q == (input_buttons != '0));
    if (settled) assert (decided_o);
  end
`endif

endmodule
