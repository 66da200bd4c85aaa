// life_options: the settings of the picture and the pen.
//
// Timing: commands take effect with apply_i, buttons with act_i.
`default_nettype none

module life_options (
  input  wire                         clk_i,
  input  wire                         rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire [life_pkg::OP_LAST:1]   given_i,
  input  wire [life_pkg::BUTTONS-1:0] acts_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  wire [2:0]                   argument_i,
  input  wire                         apply_i,
  input  wire                         act_i,

  output wire                         plain_o,
  output wire [2:0]                   theme_o,
  output wire                         borders_o,
  output wire                         status_line_o,
  output wire                         help_o,
  output wire                         show_o,
  output wire                         restoring_o,
  output wire [2:0]                   tool_o,
  output wire [2:0]                   brush_o,
  output wire [2:0]                   orientation_o
);

  localparam [2:0] DARK = 3'd0, LIGHT = 3'd1, LAST_THEME = 3'd5;

  wire dark  = acts_i[life_pkg::BUTTON_DARK];
  wire light = acts_i[life_pkg::BUTTON_LIGHT];

  life_setting #(.WIDTH(3)) theme (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_THEME]),
    .argument_i(argument_i > LAST_THEME ? DARK : argument_i), .apply_i,
    .change_i(act_i && (dark || light || acts_i[life_pkg::BUTTON_THEME])),
    .changed_i(dark ? DARK : light ? LIGHT : theme_o == LAST_THEME ? DARK : theme_o + 3'd1),
    .value_o(theme_o)
  );
  life_choice plain (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_PLAIN]), .argument_i(argument_i[0]), .apply_i,
    .next_i(1'b0), .value_o(plain_o)
  );
  life_choice #(.INITIAL(1)) borders (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_BORDERS]), .argument_i(argument_i[0]), .apply_i,
    .next_i(act_i && acts_i[life_pkg::BUTTON_BORDERS]), .value_o(borders_o)
  );
  life_choice #(.INITIAL(1)) status_line (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_STATUS_LINE]), .argument_i(argument_i[0]),
    .apply_i, .next_i(act_i && acts_i[life_pkg::BUTTON_STATUS_LINE]), .value_o(status_line_o)
  );
  life_choice help (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_HELP]), .argument_i(argument_i[0]), .apply_i,
    .next_i(act_i && acts_i[life_pkg::BUTTON_HELP]), .value_o(help_o)
  );
  life_choice show (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_SHOW]), .argument_i(argument_i[0]), .apply_i,
    .next_i(act_i && acts_i[life_pkg::BUTTON_SHOW]), .value_o(show_o)
  );
  life_choice restoring (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_RESTORING]), .argument_i(argument_i[0]), .apply_i,
    .next_i(1'b0), .value_o(restoring_o)
  );
  life_choice #(.COUNT(6), .WIDTH(3)) tool (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_TOOL]), .argument_i, .apply_i,
    .next_i(act_i && acts_i[life_pkg::BUTTON_TOOL]), .value_o(tool_o)
  );
  life_choice #(.COUNT(5), .WIDTH(3)) brush (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_BRUSH]), .argument_i, .apply_i,
    .next_i(act_i && acts_i[life_pkg::BUTTON_BRUSH]), .value_o(brush_o)
  );
  life_choice #(.COUNT(4), .WIDTH(2)) turns (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_ORIENTATION]), .argument_i(argument_i[1:0]),
    .apply_i, .next_i(act_i && acts_i[life_pkg::BUTTON_TURN]), .value_o(orientation_o[1:0])
  );
  life_choice mirror (
    .clk_i, .rst_i, .given_i(given_i[life_pkg::OP_ORIENTATION]), .argument_i(argument_i[2]),
    .apply_i, .next_i(act_i && acts_i[life_pkg::BUTTON_MIRROR]), .value_o(orientation_o[2])
  );

endmodule

`default_nettype wire
