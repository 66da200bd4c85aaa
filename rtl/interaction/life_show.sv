// life_show: decides when the core entertains by itself, and with what (docs/spec/interaction.md,
// "Show mode").
//
// Timing: decided_o follows act_i, with any next_soup_o or next_piece_o. The levels are right two
//         clocks later, and on_o already with it.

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
  input  life_regs::settings_t         settings_i,
  input  life_pkg::controls_t          controls_i,
  input  wire                          conway_i,
  input  wire                          users_board_i,
  input  wire                          question_i,  // is open

  // Of the frame before.
  input  wire                          stepped_i,
  input  wire [23:0]                   population_i,
  input  life_pkg::action_t            action_i,

  output wire                          decided_o,
  output wire                          next_soup_o,
  output wire                          next_piece_o,
  output logic                         new_group_o,

  output life_pkg::show_t              show_o
);

  localparam integer BITS = $clog2(16 * PATIENCE);
  localparam [BITS:0] LONGEST_WAIT = (BITS + 1)'(16 * PATIENCE - 1);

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

  // ---- Whether it is on

  logic [BITS:0] wait_q;   // boundaries, less one; negative when the core is idle
  logic [6:1]    after_q;  // bit n: n clocks after act_i
  logic [1:0]    tick_q;
  logic touched_q, alone_q, on_q;

  wire idle      = wait_q[BITS];
  wire has_input = touched_q || commanded || load_ended_i;
  wire at_once   = switched_on || reset_given || controls_i.reset_held ||
                   (button_pressed_i && settings_i.show);
  wire runs      = settings_i.show && alone_q && controls_i.mode == life_pkg::MODE_PLAYING &&
                   !settings_i.hold && !users_board_i;

  always_ff @(posedge clk_i) begin
    after_q   <= {after_q[5:1], act_i};
    touched_q <= input_buttons != '0;

    if (after_q[1]) begin
      tick_q  <= tick_q + 2'(TICKS);
      alone_q <= at_once || (alone_q && !has_input);
      if (!idle) wait_q <= wait_q - 1'b1;
      if (has_input || down_i[life_regs::BUTTON_SHOW]) wait_q <= LONGEST_WAIT;
    end
    if (after_q[2] && idle) alone_q <= 1'b1;
    if (after_q[3]) on_q <= runs;

    if (rst_i) {wait_q, tick_q, alone_q, on_q} <= {LONGEST_WAIT, 2'b11, 1'b1, 1'b0};
  end

  // ---- The scene

  function automatic [2:0] theme_after(input [2:0] theme);
    case (theme)
      life_regs::THEME_DARK:      theme_after = life_regs::THEME_AMBER;
      life_regs::THEME_AMBER:     theme_after = life_regs::THEME_BLUEPRINT;
      life_regs::THEME_BLUEPRINT: theme_after = life_regs::THEME_NEON;
      life_regs::THEME_NEON:      theme_after = life_regs::THEME_DARK;
      default:                    theme_after = theme;
    endcase
  endfunction

  logic [5:0] fade_q;
  logic [3:0] showpiece_q;
  logic [2:0] pieces_shown_q, theme_q;
  logic [1:0] turns_q, backwards_q;
  logic note_q, forget_q, piece_is_next_q, moved_on_q;
  wire  group_ends, over;

  wire new_board_due = controls_i.clear || controls_i.reseed;
  wire on_piece      = showpiece_q != '0;
  wire interrupted   = after_q[4] && (!on_q || new_board_due);

  life_scene_watch #(.GROUP(PATIENCE)) watch (
    .clk_i, .forget_i(forget_q), .note_i(note_q), .population_i, .quiet_i(action_i.quiet),
    .showpiece_i(on_piece), .group_ends_o(group_ends), .over_o(over)
  );

  assign decided_o    = after_q[5];
  assign next_piece_o = over && piece_is_next_q;
  assign next_soup_o  = over && !piece_is_next_q;

  always_ff @(posedge clk_i) begin
    note_q          <= after_q[3] && runs && stepped_i && !new_board_due;
    forget_q        <= interrupted || over || rst_i;
    new_group_o     <= interrupted || group_ends || rst_i;
    piece_is_next_q <= conway_i && !on_piece;

    if (interrupted || next_soup_o) showpiece_q <= '0;
    if (next_piece_o) {showpiece_q, pieces_shown_q} <= {4'(pieces_shown_q) + 1'b1, pieces_shown_q + 1'b1};

    if (after_q[4] && (has_input || !on_q)) theme_q <= settings_i.theme;
    if (next_soup_o) theme_q <= theme_after(theme_q);

    if (decided_o) begin
      {moved_on_q, backwards_q} <= {over, action_i.backwards};
      turns_q <= group_ends ? action_i.leans : '0;
    end

    if (after_q[6]) begin
      if (!fade_q[5]) fade_q <= fade_q + 6'(TICKS);
      if (question_i || on_piece || !idle) fade_q <= '0;
    end

    if (rst_i) {showpiece_q, pieces_shown_q, theme_q, fade_q} <= '0;
  end

  wire [1:0] wanders = on_q && !on_piece ? {tick_q == 2'd3, tick_q[0]} : '0;

  assign show_o = {on_q, showpiece_q, theme_q, fade_q, moved_on_q, wanders, turns_q, backwards_q};

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i, .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    if (after_q[1]) assert (touched_q == (input_buttons != '0));
    if (group_ends) assert (decided_o);
  end
`endif

endmodule
