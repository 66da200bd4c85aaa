// life_controls: what the commands and buttons have asked for: the settings, the mode and the board.
//
// Timing: commands take effect a clock after applies_i, and buttons with user_i.act. The requests
//         hold until the next boundary that acts.

module life_controls #(
  parameter integer XL     = 0,
  parameter integer WIDTH  = 2200,
  parameter integer HEIGHT = 1125
) (
  input  wire                          clk_i,
  input  wire                          rst_i,

  input  wire [life_regs::OP_LAST:1]   given_i,
  input  wire                          restart_given_i,
  input  wire [47:0]                   argument_i,
  input  wire                          applies_i,
  input  life_pkg::plan_t              plan_i,
  input  life_pkg::user_t              user_i,
  input  wire [life_regs::BUTTONS-1:0] acts_i,
  input  life_bus::load_t              file_i,
  input  wire                          empty_i,  // no cell is alive
  input  wire                          pause_i,  // a pulse: a step or a run to a generation is over
  input  wire [3:0]                    speed_i,  // in use

  output life_regs::settings_t         settings_o,
  output life_pkg::controls_t          controls_o
);

  wire rst, apply;

  life_copy reset (.clk_i, .value_i(rst_i), .value_o(rst));
  life_copy turn (.clk_i, .value_i(applies_i), .value_o(apply));

  wire act          = user_i.act;
  wire faster       = acts_i[life_regs::BUTTON_FASTER];
  wire speed_button = act && (faster || acts_i[life_regs::BUTTON_SLOWER]);

  // ---- The settings. Most have only their own command and button; these are the others.

  life_regs::setting_flags_t zeroes, changes;
  life_regs::settings_t      changed;

  logic [31:0] next_seed_q;

  always_ff @(posedge clk_i) next_seed_q <= {settings_o.seed[31:24], settings_o.seed[23:0] + 24'd1};

  wire view_given = given_i[life_regs::OP_VIEW_X] || given_i[life_regs::OP_VIEW_Y];

  always @* begin
    {zeroes, changes, changed} = '0;
    zeroes.fast_forward = restart_given_i;
    zeroes.rate         = given_i[life_regs::OP_SPEED];
    zeroes.follow       = view_given || given_i[life_regs::OP_ZOOM] || given_i[life_regs::OP_FAR_ZOOM];
    zeroes.framed       = view_given;
    changes.follow      = user_i.decided && user_i.by_hand;
    changes.framed      = user_i.frames;
    changed.framed      = 1'b1;
    changes.rate        = speed_button;
    changes.seed        = user_i.next_soup;
    changed.seed        = next_seed_q;
    changes.theme       = act && (acts_i[life_regs::BUTTON_DARK] || acts_i[life_regs::BUTTON_LIGHT]);
    changed.theme       = acts_i[life_regs::BUTTON_LIGHT] && !acts_i[life_regs::BUTTON_DARK] ?
                          life_regs::THEME_LIGHT : life_regs::THEME_DARK;
  end

  life_registers registers (
    .clk_i, .rst_i(rst), .given_i, .argument_i, .steps_i(act ? acts_i : '0), .zeroes_i(zeroes),
    .apply_i(apply), .changes_i(changes), .changed_i(changed), .settings_o
  );

  // ---- The board

  logic clear_waits_q, reseed_waits_q, restart_waits_q, clear_q, reseed_q, restart_q;
  logic is_blank_q, loaded_blank_q, widened_q;

  wire clear_given = given_i[life_regs::OP_CLEAR], reseed_given = given_i[life_regs::OP_RESEED];

  always_ff @(posedge clk_i) begin
    if (apply) begin
      {clear_waits_q, reseed_waits_q, restart_waits_q} <= '0;
      clear_q   <= clear_waits_q;
      reseed_q  <= reseed_waits_q || (restart_waits_q && !plan_i.load_ended);
      restart_q <= restart_waits_q && !plan_i.load_ended;
    end
    if (user_i.clear || user_i.next_soup) {clear_q, reseed_q} <= {user_i.clear, user_i.next_soup};
    if (user_i.next_piece) reseed_q <= 1'b1;

    if (clear_given || reseed_given || restart_given_i) begin
      {clear_waits_q, reseed_waits_q, restart_waits_q} <= {clear_given, reseed_given, restart_given_i};
    end

    is_blank_q <= plan_i.load_succeeded && empty_i && !settings_o.restoring;
    if (apply && plan_i.load_ended) begin
      {loaded_blank_q, widened_q} <= {is_blank_q, plan_i.load_succeeded && file_i.widened};
    end

    if (rst) {clear_waits_q, reseed_waits_q, restart_waits_q} <= 3'b100;
    if (rst) {loaded_blank_q, widened_q} <= '0;
  end

  assign {controls_o.clear, controls_o.reseed, controls_o.restart} = {clear_q, reseed_q, restart_q};
  assign {controls_o.loaded_blank, controls_o.widened} = {loaded_blank_q, widened_q};

  life_request save (
    .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_SAVE]), .apply_i(apply),
    .asked_o(controls_o.save)
  );
  life_shadow_register user_reset (
    .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_RESET]), .argument_i(argument_i[0]),
    .apply_i(apply), .change_i(1'b0), .changed_i(1'b0), .value_o(controls_o.reset_held)
  );
  life_edges edges (
    .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_EDGES]), .argument_i(argument_i[1:0]),
    .apply_i(apply), .button_i(act && acts_i[life_regs::BUTTON_EDGES]), .plan_i, .file_i,
    .edges_o(controls_o.edges)
  );

  generate
    if (XL != 0) begin : g_any_size
      life_board_size #(.WIDTH(WIDTH), .HEIGHT(HEIGHT)) size (
        .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_BOARD]),
        .argument_i({argument_i[29:16], argument_i[7:0]}), .apply_i(apply), .plan_i,
        .file_size_i(file_i.size), .new_board_i(plan_i.new_board && (clear_q || reseed_q)),
        .chosen_o(controls_o.chosen_size), .size_o(controls_o.size), .resized_o(controls_o.resized)
      );
    end else begin : g_one_size
      assign {controls_o.chosen_size, controls_o.size} = {2{15'(HEIGHT), 15'(WIDTH)}};
      assign controls_o.resized = 1'b0;
    end
  endgenerate

  // ---- Time

  localparam [3:0] TOP_SPEED = 4'd12;

  logic [3:0] faster_q, slower_q;
  logic       aborted_q;

  always_ff @(posedge clk_i) begin
    aborted_q <= apply && plan_i.load_aborted;
    if (apply) begin
      faster_q <= speed_i == TOP_SPEED ? TOP_SPEED : speed_i + 1'b1;
      slower_q <= speed_i == '0 ? '0 : speed_i - 1'b1;
    end
  end

  wire play   = given_i[life_regs::OP_PLAY] || restart_given_i;
  wire step   = given_i[life_regs::OP_STEP];
  wire run_to = given_i[life_regs::OP_RUN_TO];

  wire [1:0] given_mode = play ? life_pkg::MODE_PLAYING : step ? life_pkg::MODE_STEP :
                          run_to ? life_pkg::MODE_RUNNING_TO : life_pkg::MODE_PAUSED;
  wire [1:0] button_mode = acts_i[life_regs::BUTTON_STEP] ? life_pkg::MODE_STEP :
                           controls_o.mode == life_pkg::MODE_PAUSED ? life_pkg::MODE_PLAYING :
                           life_pkg::MODE_PAUSED;
  wire mode_button = acts_i[life_regs::BUTTON_STEP] || acts_i[life_regs::BUTTON_PLAY];

  life_shadow_register #(.WIDTH(2), .INITIAL(life_pkg::MODE_PAUSED)) mode (
    .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_PAUSE] || play || step || run_to),
    .argument_i(given_mode), .apply_i(apply),
    .change_i(pause_i || aborted_q || (apply && is_blank_q) || (act && mode_button)),
    .changed_i(act ? button_mode : life_pkg::MODE_PAUSED), .value_o(controls_o.mode)
  );
  life_shadow_register #(.WIDTH(48)) goal (
    .clk_i, .rst_i(rst), .given_i(run_to), .argument_i, .apply_i(apply),
    .change_i(1'b0), .changed_i(48'd0), .value_o(controls_o.goal)
  );
  life_shadow_register #(.WIDTH(4), .INITIAL(life_pkg::SPEED_ONE)) speed (
    .clk_i, .rst_i(rst), .given_i(given_i[life_regs::OP_SPEED]), .argument_i(argument_i[3:0]),
    .apply_i(apply), .change_i(speed_button), .changed_i(faster ? faster_q : slower_q),
    .value_o(controls_o.speed)
  );

`ifdef LIFE_ASSERT
  wire armed;

  life_armed arming (.clk_i, .rst_i(rst), .armed_o(armed));

  always @(posedge clk_i) if (armed) begin
    // The mode's register takes one change at a time.
    if (act) assert (!apply && !pause_i && !aborted_q);
    if (user_i.clear) assert (!user_i.next_soup);
    // The sum is a clock behind the seed.
    if (user_i.next_soup) assert (next_seed_q[23:0] - settings_o.seed[23:0] == 24'd1);
    if (plan_i.planned) assert (controls_o.edges != 2'd3);
  end
`endif

endmodule
