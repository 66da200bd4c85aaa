// life_registers: a life_register for each setting, on its command and its button.
//
// Generated from settings.toml by `make generate`.

module life_registers (
  input  wire                          clk_i,
  input  wire                          rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire [life_regs::OP_LAST:1]   given_i,
  input  wire [47:0]                   argument_i,
  input  wire [life_regs::BUTTONS-1:0] steps_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  life_regs::setting_flags_t    zeroes_i,
  input  wire                          apply_i,

  input  life_regs::setting_flags_t    changes_i,
  input  life_regs::settings_t         changed_i,
  output life_regs::settings_t         settings_o
);

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) fast_forward (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_FAST_FORWARD]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.fast_forward), .step_i(steps_i[life_regs::BUTTON_FAST_FORWARD]),
    .change_i(changes_i.fast_forward), .changed_i(changed_i.fast_forward), .value_o(settings_o.fast_forward)
  );

  life_register #(.WIDTH(32), .COUNT(0), .INITIAL(32'd1)) seed (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_SEED]),
    .argument_i(argument_i[0+:32]), .zero_i(zeroes_i.seed), .step_i(1'b0),
    .change_i(changes_i.seed), .changed_i(changed_i.seed), .value_o(settings_o.seed)
  );

  life_register #(.WIDTH(9), .COUNT(0), .INITIAL(9'd128)) density (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_DENSITY]),
    .argument_i(argument_i[0+:9]), .zero_i(zeroes_i.density), .step_i(1'b0),
    .change_i(changes_i.density), .changed_i(changed_i.density), .value_o(settings_o.density)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) plain (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_PLAIN]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.plain), .step_i(1'b0),
    .change_i(changes_i.plain), .changed_i(changed_i.plain), .value_o(settings_o.plain)
  );

  life_register #(.WIDTH(3), .COUNT(6), .INITIAL(3'd0)) theme (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_THEME]),
    .argument_i(argument_i[0+:3]), .zero_i(zeroes_i.theme), .step_i(steps_i[life_regs::BUTTON_THEME]),
    .change_i(changes_i.theme), .changed_i(changed_i.theme), .value_o(settings_o.theme)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd1)) borders (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_BORDERS]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.borders), .step_i(steps_i[life_regs::BUTTON_BORDERS]),
    .change_i(changes_i.borders), .changed_i(changed_i.borders), .value_o(settings_o.borders)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd1)) status_line (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_STATUS_LINE]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.status_line), .step_i(steps_i[life_regs::BUTTON_STATUS_LINE]),
    .change_i(changes_i.status_line), .changed_i(changed_i.status_line), .value_o(settings_o.status_line)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) help (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_HELP]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.help), .step_i(steps_i[life_regs::BUTTON_HELP]),
    .change_i(changes_i.help), .changed_i(changed_i.help), .value_o(settings_o.help)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) show (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_SHOW]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.show), .step_i(steps_i[life_regs::BUTTON_SHOW]),
    .change_i(changes_i.show), .changed_i(changed_i.show), .value_o(settings_o.show)
  );

  life_register #(.WIDTH(3), .COUNT(6), .INITIAL(3'd0)) tool (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_TOOL]),
    .argument_i(argument_i[0+:3]), .zero_i(zeroes_i.tool), .step_i(steps_i[life_regs::BUTTON_TOOL]),
    .change_i(changes_i.tool), .changed_i(changed_i.tool), .value_o(settings_o.tool)
  );

  life_register #(.WIDTH(3), .COUNT(5), .INITIAL(3'd0)) brush (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_BRUSH]),
    .argument_i(argument_i[0+:3]), .zero_i(zeroes_i.brush), .step_i(steps_i[life_regs::BUTTON_BRUSH]),
    .change_i(changes_i.brush), .changed_i(changed_i.brush), .value_o(settings_o.brush)
  );

  life_register #(.WIDTH(2), .COUNT(4), .INITIAL(2'd0)) turn (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_ORIENTATION]),
    .argument_i(argument_i[0+:2]), .zero_i(zeroes_i.turn), .step_i(steps_i[life_regs::BUTTON_TURN]),
    .change_i(changes_i.turn), .changed_i(changed_i.turn), .value_o(settings_o.turn)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) mirror (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_ORIENTATION]),
    .argument_i(argument_i[2+:1]), .zero_i(zeroes_i.mirror), .step_i(steps_i[life_regs::BUTTON_MIRROR]),
    .change_i(changes_i.mirror), .changed_i(changed_i.mirror), .value_o(settings_o.mirror)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) restoring (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_RESTORING]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.restoring), .step_i(1'b0),
    .change_i(changes_i.restoring), .changed_i(changed_i.restoring), .value_o(settings_o.restoring)
  );

  life_register #(.WIDTH(16), .COUNT(0), .INITIAL(16'd0)) rate (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_RATE]),
    .argument_i(argument_i[0+:16]), .zero_i(zeroes_i.rate), .step_i(1'b0),
    .change_i(changes_i.rate), .changed_i(changed_i.rate), .value_o(settings_o.rate)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) hold (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_HOLD]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.hold), .step_i(1'b0),
    .change_i(changes_i.hold), .changed_i(changed_i.hold), .value_o(settings_o.hold)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd1)) trails (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_TRAILS]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.trails), .step_i(steps_i[life_regs::BUTTON_TRAILS]),
    .change_i(changes_i.trails), .changed_i(changed_i.trails), .value_o(settings_o.trails)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) follow (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_FOLLOW]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.follow), .step_i(steps_i[life_regs::BUTTON_FOLLOW]),
    .change_i(changes_i.follow), .changed_i(changed_i.follow), .value_o(settings_o.follow)
  );

  life_register #(.WIDTH(1), .COUNT(2), .INITIAL(1'd0)) framed (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_FRAMED]),
    .argument_i(argument_i[0+:1]), .zero_i(zeroes_i.framed), .step_i(1'b0),
    .change_i(changes_i.framed), .changed_i(changed_i.framed), .value_o(settings_o.framed)
  );

endmodule
