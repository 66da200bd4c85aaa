// life_menu_map: joins each option that simply is a setting to that setting's command and value.
//
// Generated from settings.toml by `make generate`.
// The menu's vectors are laid out as in life_mister_options.

module life_menu_map (
  /* verilator lint_off UNUSEDSIGNAL */
  input  life_regs::settings_t              settings_i,
  output logic [life_menu::STATUS_BITS-1:0] actual_o,

  input  wire  [life_menu::STATUS_BITS-1:0] chosen_i,
  output logic [life_regs::OP_LAST:1]       send_o,

  input  wire  [life_menu::STATUS_BITS-1:0] entries_i,
  input  wire  [life_regs::OP_LAST:1]       turn_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output wire  [47:0]                       argument_o
);

  always @* begin
    actual_o = '0;
    actual_o[life_menu::BIT_FAST_FORWARD+:1] = settings_i.fast_forward;
    actual_o[life_menu::BIT_SHOW+:1] = !settings_i.show;
    actual_o[life_menu::BIT_FOLLOW+:1] = settings_i.follow;
    actual_o[life_menu::BIT_THEME+:3] = settings_i.theme;
    actual_o[life_menu::BIT_TRAILS+:1] = !settings_i.trails;
    actual_o[life_menu::BIT_BORDERS+:1] = !settings_i.borders;
    actual_o[life_menu::BIT_STATUS_LINE+:1] = !settings_i.status_line;
    actual_o[life_menu::BIT_TOOL+:3] = settings_i.tool;
    actual_o[life_menu::BIT_BRUSH+:3] = settings_i.brush;
    actual_o[life_menu::BIT_TURN+:2] = settings_i.turn;
    actual_o[life_menu::BIT_MIRROR+:1] = settings_i.mirror;
  end

  always @* begin
    send_o = '0;
    send_o[life_regs::OP_FAST_FORWARD] = chosen_i[life_menu::BIT_FAST_FORWARD];
    send_o[life_regs::OP_SHOW] = chosen_i[life_menu::BIT_SHOW];
    send_o[life_regs::OP_FOLLOW] = chosen_i[life_menu::BIT_FOLLOW];
    send_o[life_regs::OP_THEME] = chosen_i[life_menu::BIT_THEME];
    send_o[life_regs::OP_TRAILS] = chosen_i[life_menu::BIT_TRAILS];
    send_o[life_regs::OP_BORDERS] = chosen_i[life_menu::BIT_BORDERS];
    send_o[life_regs::OP_STATUS_LINE] = chosen_i[life_menu::BIT_STATUS_LINE];
    send_o[life_regs::OP_TOOL] = chosen_i[life_menu::BIT_TOOL];
    send_o[life_regs::OP_BRUSH] = chosen_i[life_menu::BIT_BRUSH];
    send_o[life_regs::OP_ORIENTATION] = chosen_i[life_menu::BIT_TURN] || chosen_i[life_menu::BIT_MIRROR];
  end

  assign argument_o =
      (turn_i[life_regs::OP_FAST_FORWARD] ? {47'd0, entries_i[life_menu::BIT_FAST_FORWARD+:1]} : '0) |
      (turn_i[life_regs::OP_SHOW] ? {47'd0, !entries_i[life_menu::BIT_SHOW+:1]} : '0) |
      (turn_i[life_regs::OP_FOLLOW] ? {47'd0, entries_i[life_menu::BIT_FOLLOW+:1]} : '0) |
      (turn_i[life_regs::OP_THEME] ? {45'd0, entries_i[life_menu::BIT_THEME+:3]} : '0) |
      (turn_i[life_regs::OP_TRAILS] ? {47'd0, !entries_i[life_menu::BIT_TRAILS+:1]} : '0) |
      (turn_i[life_regs::OP_BORDERS] ? {47'd0, !entries_i[life_menu::BIT_BORDERS+:1]} : '0) |
      (turn_i[life_regs::OP_STATUS_LINE] ? {47'd0, !entries_i[life_menu::BIT_STATUS_LINE+:1]} : '0) |
      (turn_i[life_regs::OP_TOOL] ? {45'd0, entries_i[life_menu::BIT_TOOL+:3]} : '0) |
      (turn_i[life_regs::OP_BRUSH] ? {45'd0, entries_i[life_menu::BIT_BRUSH+:3]} : '0) |
      (turn_i[life_regs::OP_ORIENTATION] ? {46'd0, entries_i[life_menu::BIT_TURN+:2]} : '0) |
      (turn_i[life_regs::OP_ORIENTATION] ? {45'd0, entries_i[life_menu::BIT_MIRROR+:1], 2'd0} : '0);

endmodule
