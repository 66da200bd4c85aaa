// life_mister_settings: what each option of the menu means to life_core, and the user's reset.
//
// A choice in the menu becomes a command. Whatever else changes a setting, the menu follows the
// core's status. life_menu_map does both for the options that simply are a setting; these are the rest.
// Reset: presses the user's reset and turns the show on, so the core starts on a running soup.

module life_mister_settings #(
  parameter integer XL       = 0,
  parameter integer WIDTH    = 2240,  // the XL core's first board size
  parameter integer HEIGHT   = 1125,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_ACTIVE = 1080
) (
  input  wire                               clk_i,
  input  wire                               rst_i,
  input  wire                               reset_i,  // the user's
  input  wire                               menu_open_i,
  input  wire  [11:0]                       hdmi_width_i,
  input  wire  [11:0]                       hdmi_height_i,

  input  wire  [life_menu::STATUS_BITS-1:0] status_i,
  output wire  [life_menu::STATUS_BITS-1:0] status_o,
  output wire                               status_set_o,
  output wire  [2:0]                        aspect_o,
  output wire                               scaler_o,

  // From life_core.
  input  wire                               frame_i,  // a pulse at the first pixel
  input  wire                               text_loaded_i,
  input  life_regs::status_t                core_i,

  input  wire  [life_regs::OP_LAST:1]       turn_i,
  output logic [life_regs::OP_LAST:1]       send_o,
  output wire  [47:0]                       argument_o
);

  localparam integer BITS = life_menu::STATUS_BITS;
  localparam [0:0]   IS_XL = XL != 0;

  // The entries of Speed start at one generation a frame: 1 to 64, then 1/64 to 1/2. Likewise those
  // of Zoom: 1 to 64, then from the core's least zoom to 1/2.
  localparam [3:0] FIRST_FRACTION = 4'd7;
  localparam [3:0] TO_FAR_ZOOM    = life_pkg::least_zoom(XL) - FIRST_FRACTION;

  wire [life_regs::OP_LAST:1] mapped_send;
  wire [BITS-1:0] chosen, entries, mapped_actual;
  wire [47:0] mapped_argument;
  wire [35:0] rule_data;
  wire [20:0] rule;
  wire [4:0]  rule_entry;
  wire send_rule_data, reset_changed, reset_held, dead_edges, open_edges, dead_edges_follow;

  logic [BITS-1:0] actual_q, follows_q;
  logic [4:0]      speed_before_q;
  logic idle_frame_q, reset_q, has_rate_q, speed_moved_q, rule_is_files_q;
  logic state_chosen_q, zoom_chosen_q;

  life_mister_options #(.XL(XL)) options (
    .clk_i, .rst_i, .status_i, .follows_i(follows_q), .actual_i(actual_q), .frame_i(idle_frame_q),
    .chosen_o(chosen), .entries_o(entries), .status_o, .status_set_o
  );
  life_menu_map map (
    .settings_i(core_i.settings), .actual_o(mapped_actual), .chosen_i(chosen), .send_o(mapped_send),
    .entries_i(entries), .turn_i, .argument_o(mapped_argument)
  );
  life_mister_rule rules (
    .clk_i, .rst_i, .entry_i(entries[life_menu::BIT_RULE+:5]), .rule_o(rule),
    .core_i, .entry_o(rule_entry), .text_loaded_i,
    .send_data_o(send_rule_data), .data_taken_i(turn_i[life_regs::OP_RULE_DATA]), .data_o(rule_data)
  );

  wire edges_chosen = chosen[life_menu::BIT_DEAD_EDGES] || chosen[life_menu::BIT_OPEN_EDGES];

  life_mister_edges edges (
    .clk_i, .rst_i, .chosen_i(edges_chosen), .dead_entry_i(entries[life_menu::BIT_DEAD_EDGES]),
    .open_entry_i(entries[life_menu::BIT_OPEN_EDGES]), .frame_i(idle_frame_q), .text_loaded_i,
    .torus_i(core_i.edges[life_pkg::EDGES_TORUS_BIT]), .open_i(core_i.edges[life_pkg::EDGES_OPEN_BIT]),
    .dead_o(dead_edges), .open_o(open_edges), .dead_follows_o(dead_edges_follow)
  );

  assign aspect_o = entries[life_menu::BIT_ASPECT+:3];
  assign scaler_o = entries[life_menu::BIT_SCALER];

  // ---- From the core to the menu

  wire [3:0] speed = core_i.speed, zoom = core_i.zoom;
  wire [3:0] actual_speed = speed < life_pkg::SPEED_ONE ? speed + FIRST_FRACTION :
                            speed - life_pkg::SPEED_ONE;
  wire [3:0] actual_zoom  = zoom[3] || zoom == life_pkg::ZOOM_HALF ? zoom - TO_FAR_ZOOM :
                            zoom - life_pkg::ZOOM_ONE;

  always_ff @(posedge clk_i) begin
    idle_frame_q <= frame_i && core_i.activity == '0;
    has_rate_q   <= IS_XL && core_i.settings.rate != '0;

    actual_q <= mapped_actual;
    actual_q[life_menu::BIT_PAUSED]     <= core_i.mode != life_pkg::MODE_PLAYING;
    actual_q[life_menu::BIT_SPEED+:4]   <= has_rate_q ? life_menu::RATE_ENTRY : actual_speed;
    actual_q[life_menu::BIT_RULE+:5]    <= rule_entry;
    actual_q[life_menu::BIT_DEAD_EDGES] <= dead_edges;
    actual_q[life_menu::BIT_OPEN_EDGES] <= open_edges;
    if (IS_XL) actual_q[life_menu::BIT_XL_ZOOM+:4] <= actual_zoom;
    else actual_q[life_menu::BIT_ZOOM+:3] <= actual_zoom[2:0];

    // A speed above the top one, or "From file" for a rule with a name, stays until the core moves.
    // If the menu sprang back at once, the user could never get to the entries beyond.
    speed_before_q  <= {has_rate_q, speed};
    speed_moved_q   <= {has_rate_q, speed} != speed_before_q ||
                       (speed_moved_q && !chosen[life_menu::BIT_SPEED]);
    rule_is_files_q <= text_loaded_i || (rule_is_files_q && !chosen[life_menu::BIT_RULE]);
    if (rst_i) {speed_moved_q, rule_is_files_q} <= '0;

    follows_q <= '1;
    follows_q[life_menu::BIT_SPEED]   <= speed_moved_q;
    follows_q[life_menu::BIT_RULE]    <= rule_is_files_q;
    follows_q[life_menu::BIT_DENSITY] <= 1'b0;
    follows_q[life_menu::BIT_ASPECT]  <= 1'b0;
    follows_q[life_menu::BIT_SCALER]  <= 1'b0;
    follows_q[life_menu::BIT_PAUSE_IN_MENU] <= 1'b0;
    follows_q[life_menu::BIT_DEAD_EDGES] <= dead_edges_follow;
    if (IS_XL) follows_q[life_menu::BIT_XL_BOARD] <= 1'b0;
  end

  // ---- From the menu to the core

  // Saved settings come during the start-up reset. It lasts until far from a boundary, so that none
  // takes effect after its release, where it would stop the show.
  always_ff @(posedge clk_i) reset_q <= reset_i || rst_i || (reset_q && !frame_i);

  life_mister_levels reset_level (
    .clk_i, .rst_i, .levels_i(reset_q), .send_o(reset_changed),
    .turn_i(turn_i[life_regs::OP_RESET]), .levels_o(reset_held)
  );

  // The first soup and its zoom were made before these were known, so the reset starts again.
  // The board's code comes after the reset's, so that waits for the next round.
  wire restarts = reset_q && (chosen[life_menu::BIT_DENSITY] || chosen[life_menu::BIT_SHOW] ||
                              (IS_XL && turn_i[life_regs::OP_BOARD]));

  // The zoom has two commands. They keep their order, since a round of the arbiter is shorter than
  // the firmware's quickest write of the status.
  wire [3:0] zoom_entry = IS_XL ? entries[life_menu::BIT_XL_ZOOM+:4] :
                          4'(entries[life_menu::BIT_ZOOM+:3]);
  wire zoom_is_far = IS_XL && zoom_entry >= FIRST_FRACTION;

  logic [3:0] zoom_q;

  wire [2:0] zoom_code;
  wire       start_zoom, hold_changed, hold;

  life_mister_start_zoom #(.H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)) starting_zoom (
    .clk_i, .rst_i, .hdmi_width_i, .hdmi_height_i, .starting_i(reset_q),
    .reseeds_i(turn_i[life_regs::OP_RESET] && reset_held), .chosen_i(zoom_chosen_q),
    .chosen_code_i(zoom_q), .send_o(start_zoom), .code_o(zoom_code)
  );
  life_mister_levels hold_level (
    .clk_i, .rst_i, .levels_i(menu_open_i && entries[life_menu::BIT_PAUSE_IN_MENU]),
    .send_o(hold_changed), .turn_i(turn_i[life_regs::OP_HOLD]), .levels_o(hold)
  );

  // A zoom turns following off, but a saved one must not undo the saved Keep in view.
  wire zoomed_in_reset = reset_q && (turn_i[life_regs::OP_ZOOM] || turn_i[life_regs::OP_FAR_ZOOM]);

  wire [3:0] speed_entry = entries[life_menu::BIT_SPEED+:4];

  always_ff @(posedge clk_i) begin
    // A reset ends in a game that runs, whatever was saved.
    state_chosen_q <= chosen[life_menu::BIT_PAUSED] && !reset_q;
    zoom_chosen_q  <= IS_XL ? chosen[life_menu::BIT_XL_ZOOM] : chosen[life_menu::BIT_ZOOM];

    send_o <= mapped_send;
    send_o[life_regs::OP_PAUSE]        <= state_chosen_q && entries[life_menu::BIT_PAUSED];
    send_o[life_regs::OP_PLAY]         <= state_chosen_q && !entries[life_menu::BIT_PAUSED];
    send_o[life_regs::OP_FAST_FORWARD] <= chosen[life_menu::BIT_FAST_FORWARD] && !reset_q;
    send_o[life_regs::OP_SPEED]        <= chosen[life_menu::BIT_SPEED];
    send_o[life_regs::OP_DENSITY]      <= chosen[life_menu::BIT_DENSITY];
    send_o[life_regs::OP_RULE]         <= chosen[life_menu::BIT_RULE];
    send_o[life_regs::OP_RULE_DATA]    <= send_rule_data;
    send_o[life_regs::OP_EDGES]        <= edges_chosen;
    send_o[life_regs::OP_RESET]        <= reset_changed || restarts;
    send_o[life_regs::OP_SHOW]         <= chosen[life_menu::BIT_SHOW] || rst_i;
    send_o[life_regs::OP_ZOOM]         <= start_zoom || (!zoom_is_far && zoom_chosen_q);
    send_o[life_regs::OP_FAR_ZOOM]     <= !start_zoom && zoom_is_far && zoom_chosen_q;
    send_o[life_regs::OP_FOLLOW]       <= chosen[life_menu::BIT_FOLLOW] || zoomed_in_reset;
    send_o[life_regs::OP_HOLD]         <= hold_changed;
    send_o[life_regs::OP_RATE]         <= IS_XL && chosen[life_menu::BIT_SPEED];
    send_o[life_regs::OP_BOARD]        <= IS_XL && chosen[life_menu::BIT_XL_BOARD];
  end

  // The arguments, in groups that each take two levels of logic.
  logic [47:0] mapped_q;
  logic [35:0] numbers_q;
  logic [29:0] board_q, xl_numbers_q;
  logic [8:0]  density_q;
  logic [3:0]  speed_q;
  logic [2:0]  choices_q;
  logic        rate_chosen_q;

  wire [3:0] far_zoom = life_pkg::ZOOM_HALF - zoom_q;

  wire [2:0] edges_code =
      {1'b0, entries[life_menu::BIT_OPEN_EDGES], !entries[life_menu::BIT_DEAD_EDGES]};

  assign argument_o = mapped_q | 48'(numbers_q) | 48'(choices_q) | (IS_XL ? 48'(xl_numbers_q) : '0);

  always_ff @(posedge clk_i) begin
    density_q <= life_menu::density(entries[life_menu::BIT_DENSITY+:3]);
    zoom_q    <=
        zoom_entry < FIRST_FRACTION ? zoom_entry + life_pkg::ZOOM_ONE : zoom_entry + TO_FAR_ZOOM;
    board_q   <= life_menu::named_board(entries[life_menu::BIT_XL_BOARD+:3],
                                        {14'(HEIGHT - 1), 16'(WIDTH / 64 - 1)});

    // Behind the rate stands the nearest speed, 4, which is where faster and slower start from.
    rate_chosen_q <= speed_entry == life_menu::RATE_ENTRY;
    speed_q       <= speed_entry < FIRST_FRACTION ? speed_entry + life_pkg::SPEED_ONE :
                     speed_entry == life_menu::RATE_ENTRY ? life_pkg::SPEED_ONE + 4'd2 :
                     speed_entry - FIRST_FRACTION;

    mapped_q  <= mapped_argument;
    numbers_q <= (turn_i[life_regs::OP_SPEED] ? 36'(speed_q) : '0) |
                 (turn_i[life_regs::OP_DENSITY] ? 36'(density_q) : '0) |
                 (turn_i[life_regs::OP_RULE] ? 36'(rule) : '0) |
                 (turn_i[life_regs::OP_RULE_DATA] ? rule_data : '0);

    xl_numbers_q <= (turn_i[life_regs::OP_FAR_ZOOM] ? 30'(far_zoom) : '0) |
                    (turn_i[life_regs::OP_RATE] && rate_chosen_q ? 30'(life_menu::RATE) : '0) |
                    (turn_i[life_regs::OP_BOARD] ? board_q : '0);

    choices_q <= (turn_i[life_regs::OP_ZOOM] ? zoom_code : '0) |
                 (turn_i[life_regs::OP_EDGES] ? edges_code : '0) |
                 3'(turn_i[life_regs::OP_RESET] && reset_held) | 3'(turn_i[life_regs::OP_HOLD] && hold);
  end

endmodule
