// life_mister: the MiSTer core, less the framework. Its menu string is life_menu::ITEMS.
//
// The ports are named after those of emu and hps_io that they join. docs/mister.md says what the
// user sees.
`default_nettype none

module life_mister #(
  parameter integer WIDTH    = 2200,
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,
  parameter integer STAGES   = 16,
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080
) (
  input  wire         clk_i,
  input  wire         pll_locked_i,  // these three may change at any time
  input  wire         reset_i,
  input  wire         osd_status_i,

  input  wire         user_button_i,
  input  wire  [10:0] ps2_key_i,

  input  wire  [31:0] status_i,
  output wire  [31:0] status_in_o,
  output wire         status_set_o,
  output logic [7:0]  info_o,
  output wire         info_req_o,

  input  wire         ioctl_download_i,
  input  wire  [5:0]  ioctl_index_i,
  input  wire         ioctl_wr_i,
  input  wire  [7:0]  ioctl_dout_i,
  output wire         ioctl_wait_o,

  input  wire         img_mounted_i,
  input  wire         img_readonly_i,
  output wire  [31:0] sd_lba_o,
  output wire  [5:0]  sd_blk_cnt_o,
  output wire         sd_wr_o,
  input  wire         sd_ack_i,
  input  wire  [11:0] sd_buff_addr_i,
  output wire  [7:0]  sd_buff_din_o,

  output wire  [7:0]  red_o,
  output wire  [7:0]  green_o,
  output wire  [7:0]  blue_o,
  output wire         hsync_o,
  output wire         vsync_o,
  output wire         de_o,
  output logic [12:0] video_arx_o,
  output logic [12:0] video_ary_o,
  output logic        vga_scaler_o,
  output logic        led_user_o
);

  wire rst, framework_reset, menu_open;

  life_power_on power_on (.clk_i, .locked_i(pll_locked_i), .rst_o(rst));
  life_synchroniser #(.WIDTH(2)) from_framework (
    .clk_i, .levels_i({reset_i, osd_status_i}), .levels_o({framework_reset, menu_open})
  );

  // ---- The menu's buttons, and the settings that only the menu changes

  logic [31:0] status_q, pressed_q;
  logic [8:0]  density_q;
  logic reset_q, was_reset_q, saved_density_q;

  wire [2:0] density_entry = status_i[life_menu::BIT_DENSITY+:3];

  always_ff @(posedge clk_i) begin
    status_q     <= status_i;
    pressed_q    <= status_i & ~status_q;
    reset_q      <= status_i[life_menu::BIT_RESET] || user_button_i || framework_reset;
    was_reset_q  <= reset_q;
    density_q    <= life_menu::density(density_entry);
    vga_scaler_o <= status_i[life_menu::BIT_SCALER];

    // The user's saved settings come during start-up, after the first soup was made.
    saved_density_q <= reset_q && density_entry != status_q[life_menu::BIT_DENSITY+:3];

    // With a height of 0, a width of 0 fills the screen, and 1 and 2 are the user's own ratios.
    case (status_q[life_menu::BIT_ASPECT+:3])
      3'd1:    {video_arx_o, video_ary_o} <= {13'd4, 13'd3};
      3'd2:    {video_arx_o, video_ary_o} <= {13'd0, 13'd0};
      3'd3:    {video_arx_o, video_ary_o} <= {13'd1, 13'd0};
      3'd4:    {video_arx_o, video_ary_o} <= {13'd2, 13'd0};
      default: {video_arx_o, video_ary_o} <= {13'd16, 13'd9};
    endcase
  end

  wire key_play, key_fast_forward, key_reseed, key_clear, key_centre, key_edges, key_help;
  wire key_step, key_faster, key_slower, key_left, key_right, key_up, key_down, shift;

  life_mister_keys keys (
    .clk_i, .rst_i(rst), .ps2_key_i, .menu_open_i(menu_open), .vsync_i(vsync_o),
    .play_or_pause_o(key_play), .fast_forward_o(key_fast_forward), .reseed_o(key_reseed),
    .clear_o(key_clear), .centre_o(key_centre), .edges_o(key_edges), .help_o(key_help),
    .step_o(key_step), .faster_o(key_faster), .slower_o(key_slower), .left_o(key_left),
    .right_o(key_right), .up_o(key_up), .down_o(key_down), .shift_o(shift)
  );

  // ---- Files

  wire load_valid, load_ready, load_end, save, save_busy, cell_valid, cell_ready, cell_alive, torus;
  wire [1:0]  load_kind, last_kind, activity, mode;
  wire [2:0]  fault;
  wire [3:0]  save_info;
  wire [7:0]  load_byte;
  wire [8:0]  birth, survival;
  wire [47:0] generation;

  life_mister_download download (
    .clk_i, .rst_i(rst), .ioctl_download_i, .ioctl_index_i, .ioctl_wr_i, .ioctl_dout_i,
    .ioctl_wait_o, .valid_o(load_valid), .ready_i(load_ready), .byte_o(load_byte),
    .end_o(load_end), .kind_o(load_kind), .last_kind_o(last_kind)
  );

  life_mister_save #(.WIDTH(WIDTH), .HEIGHT(HEIGHT)) saver (
    .clk_i, .rst_i(rst), .request_i(pressed_q[life_menu::BIT_SAVE]),
    .downloading_i(ioctl_download_i), .busy_o(save_busy), .info_o(save_info),
    .core_save_o(save), .core_saving_i(activity == life_pkg::ACTIVITY_SAVING), .core_de_i(de_o),
    .generation_i(generation), .birth_i(birth), .survival_i(survival), .torus_i(torus),
    .cell_valid_i(cell_valid), .cell_ready_o(cell_ready), .cell_i(cell_alive),
    .img_mounted_i, .img_readonly_i, .sd_lba_o, .sd_blk_cnt_o, .sd_wr_o, .sd_ack_i,
    .sd_buff_addr_i, .sd_buff_din_o
  );

  logic was_loading_q, rle_loaded_q, mem_loaded_q, refused_q;

  wire loading    = activity == life_pkg::ACTIVITY_LOADING;
  wire load_ended = was_loading_q && !loading;
  wire was_rle    = last_kind == life_pkg::KIND_TEXT;

  always_ff @(posedge clk_i) begin
    was_loading_q <= loading && !rst;
    rle_loaded_q  <= load_ended && fault == life_pkg::FAULT_NONE && was_rle;
    mem_loaded_q  <= load_ended && fault == life_pkg::FAULT_NONE && !was_rle;
    refused_q     <= load_ended && fault != life_pkg::FAULT_NONE;
    led_user_o    <= loading || save_busy;
  end

  // ---- Messages

  // hps_io has no reset, and would keep a request made before ours takes hold.
  logic message_waits_q = 1'b0, info_req_q = 1'b0;

  assign info_req_o = info_req_q;

  always_ff @(posedge clk_i) begin
    if (key_help) info_o <= {4'd0, life_menu::INFO_KEYS};
    if (save_info != '0) info_o <= {4'd0, save_info};

    // A .MEM can only have the wrong length, and the likely reason is the other kind.
    if (refused_q) begin
      if (was_rle) info_o <= {5'd0, fault};
      else if (last_kind == life_pkg::KIND_MEM_RAW) info_o <= {4'd0, life_menu::INFO_NOT_RAW};
      else info_o <= {4'd0, life_menu::INFO_NOT_RUN_LENGTH};
    end

    // The firmware drops a message that comes while the menu is open, so it waits here.
    message_waits_q <= key_help || save_info != '0 || refused_q || (message_waits_q && !info_req_q);
    info_req_q      <= message_waits_q && !info_req_q && !menu_open;
    if (rst) {message_waits_q, info_req_q} <= '0;
  end

  // ---- Commands

  wire set_mode, paused, fast_forward, set_rule, set_edges, wanted_torus, command_valid;
  wire [3:0]  speed, core_speed;
  wire [7:0]  command;
  wire [15:0] view_x, view_y;
  wire [17:0] rule;
  wire [47:0] argument;

  wire step   = key_step || pressed_q[life_menu::BIT_STEP];
  wire centre = key_centre || rle_loaded_q || (reset_q && !was_reset_q) || rst;

  life_mister_settings settings (
    .clk_i, .rst_i(rst), .status_i, .status_o(status_in_o), .status_set_o,
    .play_or_pause_i(key_play), .pause_i(step || (refused_q && mode == life_pkg::MODE_PAUSED)),
    .faster_i(key_faster), .slower_i(key_slower), .fast_forward_i(key_fast_forward),
    .edges_i(key_edges), .reset_ended_i(was_reset_q && !reset_q), .rle_loaded_i(rle_loaded_q),
    .core_speed_i(core_speed), .core_rule_i({survival, birth}), .core_torus_i(torus),
    .set_mode_o(set_mode), .paused_o(paused), .speed_o(speed), .fast_forward_o(fast_forward),
    .set_rule_o(set_rule), .rule_o(rule), .set_edges_o(set_edges), .torus_o(wanted_torus)
  );

  // .MEM boards were drawn for a picture that starts at their left edge.
  life_mister_pan #(.BOARD(WIDTH), .PICTURE(H_ACTIVE)) pan_x (
    .clk_i, .back_i(key_left), .forward_i(key_right), .far_i(shift), .torus_i(torus),
    .centre_i(centre), .to_edge_i(mem_loaded_q), .origin_o(view_x)
  );
  life_mister_pan #(.BOARD(HEIGHT), .PICTURE(V_ACTIVE)) pan_y (
    .clk_i, .back_i(key_up), .forward_i(key_down), .far_i(shift), .torus_i(torus),
    .centre_i(centre || mem_loaded_q), .to_edge_i(1'b0), .origin_o(view_y)
  );

  life_panel panel (
    .clk_i, .rst_i(rst), .speed_i(speed), .fast_forward_i(fast_forward), .density_i(density_q),
    .view_x_i(view_x), .view_y_i(view_y), .reset_i(reset_q),
    .set_mode_i(set_mode), .paused_i(paused), .set_rule_i(set_rule), .rule_i(rule),
    .set_edges_i(set_edges), .torus_i(wanted_torus), .step_i(step),
    .clear_i(key_clear || pressed_q[life_menu::BIT_CLEAR]),
    .reseed_i(key_reseed || pressed_q[life_menu::BIT_RESEED] || saved_density_q), .save_i(save),
    .command_valid_o(command_valid), .command_o(command), .argument_o(argument)
  );

  wire        unused_fast_forward, unused_stepping;
  wire [28:0] unused_population;

  life_core #(
    .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES),
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE)
  ) core (
    .clk_i, .rst_i(rst),
    .command_valid_i(command_valid), .command_i(command), .argument_i(argument),
    .load_valid_i(load_valid), .load_ready_o(load_ready), .load_byte_i(load_byte),
    .load_end_i(load_end), .load_kind_i(load_kind),
    .save_valid_o(cell_valid), .save_ready_i(cell_ready), .save_cell_o(cell_alive),
    .red_o, .green_o, .blue_o, .hsync_o, .vsync_o, .de_o,
    .activity_o(activity), .mode_o(mode), .speed_o(core_speed),
    .fast_forward_o(unused_fast_forward), .birth_o(birth), .survival_o(survival), .torus_o(torus),
    .fault_o(fault), .generation_o(generation), .population_o(unused_population),
    .stepping_o(unused_stepping)
  );

endmodule

`default_nettype wire
