// life_mister_settings: the settings that the menu, the keys and files can all change.
//
// It keeps its own copy of each. When the menu changes one, the copy follows and the core is told.
// When anything else does, the firmware is asked to move the menu. Its answer then equals the copy,
// so it is not taken for the user's choice.
`default_nettype none

module life_mister_settings (
  input  wire         clk_i,
  input  wire         rst_i,

  input  wire  [31:0] status_i,
  output logic [31:0] status_o,
  output wire         status_set_o,

  // Pulses.
  input  wire         play_or_pause_i,
  input  wire         pause_i,  // the core has paused by itself, or will
  input  wire         faster_i,
  input  wire         slower_i,
  input  wire         fast_forward_i,
  input  wire         edges_i,
  input  wire         reset_ended_i,
  input  wire         rle_loaded_i,

  input  wire  [3:0]  core_speed_i,
  input  wire  [17:0] core_rule_i,
  input  wire         core_torus_i,

  // For life_panel.
  output logic        set_mode_o,
  output logic        paused_o,
  output logic [3:0]  speed_o,
  output logic        fast_forward_o,
  output logic        set_rule_o,
  output logic [17:0] rule_o,
  output logic        set_edges_o,
  output logic        torus_o
);

  localparam [4:0] FROM_FILE = 5'(life_menu::NAMED_RULES);
  localparam [3:0] TOP_SPEED = 4'd12;

  logic [31:0] changed_q, menu_q;

  always_ff @(posedge clk_i) begin
    changed_q <= status_i ^ menu_q;
    menu_q    <= rst_i ? '0 : status_i;
  end

  wire       menu_paused = menu_q[life_menu::BIT_PAUSED];
  wire       menu_torus  = !menu_q[life_menu::BIT_DEAD_EDGES];
  wire [4:0] menu_rule   = menu_q[life_menu::BIT_RULE+:5];

  // The menu's speeds start at 1, since its defaults are the first entries: 1 .. 64, 1/64 .. 1/2.
  wire [3:0] menu_speed = menu_q[life_menu::BIT_SPEED+:4];

  // Which named rule the core is running.
  logic [life_menu::NAMED_RULES-1:0] is_named_q;
  logic [4:0] core_entry_q;

  integer n;
  always_ff @(posedge clk_i) begin
    core_entry_q <= FROM_FILE;
    for (n = 0; n < life_menu::NAMED_RULES; n = n + 1) begin
      is_named_q[n] <= core_rule_i == life_menu::named_rule(n[3:0]);
      if (is_named_q[n]) core_entry_q <= n[4:0];
    end
  end

  wire follow_file;

  life_delay #(.CLOCKS(2)) until_named (.clk_i, .value_i(rle_loaded_i), .value_o(follow_file));

  logic [4:0]  rule_entry_q;
  logic [17:0] file_rule_q;
  logic [3:0]  faster_q, slower_q;
  logic new_rule_q;

  // hps_io has no reset, and would keep a request made before ours takes hold.
  logic move_menu_q = 1'b0, status_set_q = 1'b0;

  assign status_set_o = status_set_q;

  always_ff @(posedge clk_i) begin
    {set_mode_o, set_edges_o, new_rule_q} <= '0;

    if (changed_q[life_menu::BIT_PAUSED]) begin
      {paused_o, set_mode_o} <= {menu_paused, menu_paused != paused_o};
    end
    if (changed_q[life_menu::BIT_DEAD_EDGES]) begin
      {torus_o, set_edges_o} <= {menu_torus, menu_torus != torus_o};
    end
    if (changed_q[life_menu::BIT_RULE+:5] != '0) begin
      {rule_entry_q, new_rule_q} <= {menu_rule, menu_rule != rule_entry_q};
    end
    if (changed_q[life_menu::BIT_SPEED+:4] != '0) begin
      speed_o <= menu_speed < 4'd7 ? menu_speed + 4'd6 : menu_speed - 4'd7;
    end
    if (changed_q[life_menu::BIT_FAST_FORWARD]) begin
      fast_forward_o <= menu_q[life_menu::BIT_FAST_FORWARD];
    end

    // From the speed in use, which a rule may hold below the one that was asked for.
    faster_q <= core_speed_i == TOP_SPEED ? TOP_SPEED : core_speed_i + 1'b1;
    slower_q <= core_speed_i == '0 ? '0 : core_speed_i - 1'b1;

    if (faster_i || slower_i) {speed_o, fast_forward_o} <= {faster_i ? faster_q : slower_q, 1'b0};
    if (play_or_pause_i) {paused_o, set_mode_o} <= {!paused_o, 1'b1};
    if (pause_i) paused_o <= 1'b1;
    if (fast_forward_i) begin
      {fast_forward_o, paused_o, set_mode_o} <= {!fast_forward_o || paused_o, 2'b01};
    end
    if (edges_i) {torus_o, set_edges_o} <= {!torus_o, 1'b1};
    if (reset_ended_i) {paused_o, fast_forward_o, set_mode_o} <= 3'b001;
    if (follow_file) begin
      {rule_entry_q, file_rule_q, torus_o} <= {core_entry_q, core_rule_i, core_torus_i};
    end

    move_menu_q <= faster_i || slower_i || play_or_pause_i || pause_i || fast_forward_i ||
                   edges_i || follow_file || (reset_ended_i && (paused_o || fast_forward_o));

    set_rule_o <= new_rule_q;
    rule_o     <= rule_entry_q == FROM_FILE ? file_rule_q :
                  life_menu::named_rule(rule_entry_q[3:0]);

    if (rst_i) begin
      {paused_o, fast_forward_o, rule_entry_q} <= '0;
      torus_o     <= 1'b1;
      speed_o     <= life_pkg::SPEED_ONE;
      file_rule_q <= {life_pkg::CONWAY_SURVIVAL, life_pkg::CONWAY_BIRTH};
    end
  end

  // The firmware replaces all the bits. A button's must go back low, or it would stay pressed.
  always_ff @(posedge clk_i) begin
    status_set_q <= move_menu_q && !rst_i;

    status_o <= menu_q;
    status_o[life_menu::BIT_PAUSED]       <= paused_o;
    status_o[life_menu::BIT_DEAD_EDGES]   <= !torus_o;
    status_o[life_menu::BIT_SPEED+:4]     <= speed_o < 4'd6 ? speed_o + 4'd7 : speed_o - 4'd6;
    status_o[life_menu::BIT_FAST_FORWARD] <= fast_forward_o;
    status_o[life_menu::BIT_RULE+:5]      <= rule_entry_q;
    status_o[life_menu::BIT_RESET]        <= 1'b0;
    status_o[life_menu::BIT_STEP]         <= 1'b0;
    status_o[life_menu::BIT_CLEAR]        <= 1'b0;
    status_o[life_menu::BIT_RESEED]       <= 1'b0;
    status_o[life_menu::BIT_SAVE]         <= 1'b0;
  end

endmodule

`default_nettype wire
