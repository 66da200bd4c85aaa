// life_mister: the MiSTer core, less the framework. Its menu string is life_menu::ITEMS, or with XL
// life_menu::XL_ITEMS.
//
// The ports are named after those of emu and hps_io that they join. docs/spec/mister.md says what the
// user sees.
//
// hps_io is too slow for a 148.5 MHz clock, so it has host_clk_i, as has all that talks to it. The
// core, its video and its memory are on clk_i. Every path between the two is register to register.

module life_mister #(
  parameter integer XL       = 0,  // 1 keeps the board in DDR3
  parameter integer WIDTH    = 2200,
  parameter integer HEIGHT   = 1125,
  parameter integer LANES    = 200,
  parameter integer STAGES   = 16,
  parameter integer TRAILS   = 1,
  parameter integer RULE     = 6152,  // see life_core
  parameter integer H_FRONT  = 88,
  parameter integer H_SYNC   = 44,
  parameter integer H_BACK   = 148,
  parameter integer H_ACTIVE = 1920,
  parameter integer V_FRONT  = 4,
  parameter integer V_SYNC   = 5,
  parameter integer V_BACK   = 36,
  parameter integer V_ACTIVE = 1080,
  parameter integer PIXEL_CLOCKS = 1,
  parameter integer ASPECT_X   = 16,
  parameter integer ASPECT_Y   = 9,
  parameter integer FRAME_RATE = 60,
  parameter integer PATIENCE   = 128 * FRAME_RATE / 60
) (
  input  wire         clk_i,
  input  wire         host_clk_i,    // clk_i, or half its rate from the same PLL
  input  wire         pll_locked_i,  // these three may change at any time
  input  wire         reset_i,
  input  wire         osd_status_i,
  input  wire  [11:0] hdmi_width_i,
  input  wire  [11:0] hdmi_height_i,

  input  wire         user_button_i,
  input  wire  [10:0] ps2_key_i,
  input  wire  [24:0] ps2_mouse_i,
  input  wire  [7:0]  ps2_mouse_ext_i,
  input  wire  [11:0] joystick_0_i,
  input  wire  [11:0] joystick_1_i,

  input  wire  [63:0] status_i,
  output wire  [63:0] status_in_o,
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
  input  wire  [31:0] img_size_i,
  output wire  [31:0] sd_lba_o,
  output wire  [5:0]  sd_blk_cnt_o,
  output wire         sd_rd_o,
  output wire         sd_wr_o,
  input  wire         sd_ack_i,
  input  wire  [11:0] sd_buff_addr_i,
  input  wire         sd_buff_wr_i,
  input  wire  [7:0]  sd_buff_dout_i,
  output wire  [7:0]  sd_buff_din_o,

  // On clk_i, with all byte enables on. Without XL they stay low.
  input  wire         ddram_busy_i,
  output wire         ddram_rd_o,
  output wire         ddram_we_o,
  output wire  [28:0] ddram_addr_o,
  output wire  [7:0]  ddram_burstcnt_o,
  output wire  [63:0] ddram_din_o,
  input  wire         ddram_dout_ready_i,
  input  wire  [63:0] ddram_dout_i,

  output wire  [7:0]  red_o,
  output wire  [7:0]  green_o,
  output wire  [7:0]  blue_o,
  output wire         hsync_o,  // positive in every mode: the framework sets its outputs' polarity
  output wire         vsync_o,
  output wire         de_o,
  output logic        ce_pixel_o,
  output logic [12:0] video_arx_o,
  output logic [12:0] video_ary_o,
  output logic        vga_scaler_o,
  output logic        led_user_o
);

  wire rst, host_rst, inputs_rst, settings_rst;
  wire framework_reset, menu_open, memory_is_away, read_valid;

  wire may_run = pll_locked_i && !memory_is_away;

  // Both count 32 clocks, so no command is sent before the core can hear it.
  life_power_on power_on (.clk_i, .locked_i(may_run), .rst_o(rst));
  life_power_on #(.COPIES(3)) host_power_on (
    .clk_i(host_clk_i), .locked_i(may_run), .rst_o({host_rst, inputs_rst, settings_rst})
  );

  life_synchroniser #(.WIDTH(2)) from_framework (
    .clk_i(host_clk_i), .levels_i({reset_i, osd_status_i}), .levels_o({framework_reset, menu_open})
  );

  generate
    if (XL != 0) begin : g_xl
      wire memory_reset;

      life_synchroniser from_memory (.clk_i, .levels_i(reset_i), .levels_o(memory_reset));

      life_mister_ddram ddram (
        .clk_i, .framework_reset_i(memory_reset), .away_o(memory_is_away), .busy_i(ddram_busy_i),
        .read_i(ddram_rd_o), .burst_i(ddram_burstcnt_o), .valid_i(ddram_dout_ready_i),
        .valid_o(read_valid)
      );
    end else begin : g_on_chip
      assign {memory_is_away, read_valid} = {1'b0, ddram_dout_ready_i};
    end
  endgenerate

  // ---- The core's status

  life_regs::status_t status, seen_q;  // on the core's clock, and on the host's

  wire  [1:0] last_kind;
  logic [1:0] last_kind_q;
  logic       vsync_q, de_q;

  // It holds from a frame's first pixel, which frame_q marks.
  logic frame_q, in_blanking_q;

  always_ff @(posedge host_clk_i) begin
    {seen_q, last_kind_q, vsync_q, de_q} <= {status, last_kind, vsync_o, de_o};
    in_blanking_q <= vsync_q || (in_blanking_q && !de_q);
    frame_q       <= in_blanking_q && de_q;
  end

  // ---- Files

  wire load_valid, load_ready, load_end, save, save_busy, cell_valid, cell_ready, cell_alive;
  wire user_reset, downloading, save_wanted, saved, nowhere, wrong_file, renamed;
  wire [1:0] load_kind;
  wire [4:0] save_info, question;
  wire [7:0] load_byte;

  logic was_loading_q, loaded_q, text_loaded_q, refused_q;

  life_mister_confirmation #(.PATIENCE(PATIENCE)) confirmation (
    .clk_i(host_clk_i), .rst_i(host_rst), .frame_i(frame_q), .menu_open_i(menu_open),
    .activity_i(seen_q.activity), .drawn_on_i(seen_q.drawn_on), .pen_works_i(seen_q.pen_works),
    .saved_i(saved), .nowhere_i(nowhere), .wrong_file_i(wrong_file), .renamed_i(renamed),
    .reset_i(status_i[life_menu::BIT_RESET] || user_button_i), .reset_o(user_reset),
    .download_i(ioctl_download_i), .download_o(downloading),
    .save_i(status_i[life_menu::BIT_SAVE]), .save_o(save_wanted), .info_o(question)
  );

  life_mister_download download (
    .host_clk_i, .host_rst_i(host_rst), .clk_i, .rst_i(rst),
    .ioctl_download_i(downloading), .ioctl_index_i, .ioctl_wr_i, .ioctl_dout_i,
    .ioctl_wait_o, .valid_o(load_valid), .ready_i(load_ready), .byte_o(load_byte),
    .end_o(load_end), .kind_o(load_kind), .last_kind_o(last_kind)
  );

  life_mister_save saver (
    .host_clk_i, .host_rst_i(host_rst), .clk_i, .rst_i(rst), .request_i(save_wanted),
    .downloading_i(ioctl_download_i), .loaded_i(loaded_q), .refused_i(refused_q), .busy_o(save_busy),
    .blank_i(seen_q.loaded_blank), .renamed_o(renamed),
    .wrong_file_o(wrong_file), .saved_o(saved), .nowhere_o(nowhere), .info_o(save_info),
    .core_save_o(save), .core_status_i(status), .core_de_i(de_o),
    .cell_valid_i(cell_valid), .cell_ready_o(cell_ready), .cell_i(cell_alive),
    .img_mounted_i, .img_readonly_i, .img_size_i, .sd_lba_o, .sd_blk_cnt_o, .sd_rd_o, .sd_wr_o,
    .sd_ack_i, .sd_buff_addr_i, .sd_buff_wr_i, .sd_buff_dout_i, .sd_buff_din_o
  );

  wire loading    = seen_q.activity == life_pkg::ACTIVITY_LOADING;
  wire load_ended = was_loading_q && !loading;
  wire was_text   = last_kind_q == life_pkg::KIND_TEXT;

  always_ff @(posedge host_clk_i) begin
    was_loading_q <= loading && !host_rst;
    loaded_q      <= load_ended && seen_q.fault == life_pkg::FAULT_NONE;
    text_loaded_q <= load_ended && seen_q.fault == life_pkg::FAULT_NONE && was_text;
    refused_q     <= load_ended && seen_q.fault != life_pkg::FAULT_NONE;
    led_user_o    <= loading || save_busy;
  end

  // ---- Messages

  // hps_io has no reset, and would keep a request made before ours takes hold.
  logic message_waits_q = 1'b0, info_req_q = 1'b0;

  assign info_req_o = info_req_q;

  wire widened = text_loaded_q && seen_q.widened;

  always_ff @(posedge host_clk_i) begin
    if (save_info != '0) info_o <= 8'(save_info);
    if (question != '0) info_o <= 8'(question);
    if (widened) info_o <= 8'(life_menu::INFO_WIDENED);

    // A .MEM can only have the wrong length, and the likely reason is the other kind.
    if (refused_q) begin
      if (was_text) info_o <= 8'(seen_q.fault);
      else if (last_kind_q == life_pkg::KIND_MEM_RAW) info_o <= 8'(life_menu::INFO_NOT_RAW);
      else info_o <= 8'(life_menu::INFO_NOT_RUN_LENGTH);
    end

    // The firmware drops a message that comes while the menu is open, so it waits here.
    message_waits_q <= save_info != '0 || question != '0 || widened || refused_q ||
                       (message_waits_q && !info_req_q);
    info_req_q      <= message_waits_q && !info_req_q && !menu_open;
    if (host_rst) {message_waits_q, info_req_q} <= '0;
  end

  // ---- Commands

  wire [life_regs::OP_LAST:1] inputs_send, settings_send, turn;
  wire [47:0] inputs_argument, settings_argument, host_argument, argument;
  wire [7:0]  host_command, command;
  wire [2:0]  aspect;
  wire        scaler, host_command_valid, command_valid, unused_ready;

  wire [life_regs::OP_LAST:1] save_send = {{life_regs::OP_LAST - 1{1'b0}}, save} <<
                                         (life_regs::OP_SAVE - 1);

  life_mister_inputs #(.XL(XL)) inputs (
    .clk_i(host_clk_i), .rst_i(inputs_rst), .menu_open_i(menu_open), .ps2_key_i, .ps2_mouse_i,
    .wheel_i(ps2_mouse_ext_i), .joystick_0_i, .joystick_1_i, .frame_i(frame_q),
    .waiting_i(seen_q.waiting), .zoom_i(seen_q.zoom),
    .status_i, .turn_i(turn), .send_o(inputs_send), .argument_o(inputs_argument)
  );

  life_mister_settings #(
    .XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT), .H_ACTIVE(H_ACTIVE), .V_ACTIVE(V_ACTIVE)
  ) settings (
    .clk_i(host_clk_i), .rst_i(settings_rst),
    .reset_i(user_reset || framework_reset), .menu_open_i(menu_open), .hdmi_width_i, .hdmi_height_i,
    .status_i, .status_o(status_in_o), .status_set_o, .aspect_o(aspect), .scaler_o(scaler),
    .frame_i(frame_q), .text_loaded_i(text_loaded_q), .core_i(seen_q),
    .turn_i(turn), .send_o(settings_send), .argument_o(settings_argument)
  );

  life_command_arbiter arbiter (
    .clk_i(host_clk_i), .rst_i(host_rst), .send_i(inputs_send | settings_send | save_send),
    .turn_o(turn), .argument_i(inputs_argument | settings_argument),
    .command_valid_o(host_command_valid), .command_o(host_command), .argument_o(host_argument)
  );

  life_mister_crossing #(.WIDTH(56)) to_core (
    .from_clk_i(host_clk_i), .send_i(host_command_valid), .ready_o(unused_ready),
    .value_i({host_command, host_argument}),
    .to_clk_i(clk_i), .valid_o(command_valid), .ready_i(1'b1), .value_o({command, argument})
  );

  // ---- Video

  // The video pins change only between pixels, so any one clock of each will do.
  logic [3:0] phase_q = '0;

  always_ff @(posedge clk_i) begin
    phase_q    <= phase_q == 4'(PIXEL_CLOCKS - 1) ? '0 : phase_q + 1'b1;
    ce_pixel_o <= phase_q == '0;
  end

  always_ff @(posedge host_clk_i) begin
    vga_scaler_o <= scaler;

    // With a height of 0, a width of 0 fills the screen, and 1 and 2 are the user's own ratios.
    case (aspect)
      3'd1:    {video_arx_o, video_ary_o} <= {13'd4, 13'd3};
      3'd2:    {video_arx_o, video_ary_o} <= {13'd0, 13'd0};
      3'd3:    {video_arx_o, video_ary_o} <= {13'd1, 13'd0};
      3'd4:    {video_arx_o, video_ary_o} <= {13'd2, 13'd0};
      default: {video_arx_o, video_ary_o} <= {13'(ASPECT_X), 13'(ASPECT_Y)};
    endcase
  end

  // ---- The core

  /* verilator lint_off PINCONNECTEMPTY */
  life_core #(
    .XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .TRAILS(TRAILS),
    .RULE(RULE), .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE),
    .PIXEL_CLOCKS(PIXEL_CLOCKS), .FRAME_RATE(FRAME_RATE), .PATIENCE(PATIENCE)
  ) core (
    .clk_i, .rst_i(rst),
    .command_valid_i(command_valid), .command_i(command), .argument_i(argument),
    .load_valid_i(load_valid), .load_ready_o(load_ready), .load_byte_i(load_byte),
    .load_end_i(load_end), .load_kind_i(load_kind),
    .save_valid_o(cell_valid), .save_ready_i(cell_ready), .save_cell_o(cell_alive),
    .red_o, .green_o, .blue_o, .hsync_o, .vsync_o, .de_o, .status_o(status), .stepping_o(),
    .ddr_busy_i(ddram_busy_i), .ddr_read_o(ddram_rd_o), .ddr_write_o(ddram_we_o),
    .ddr_address_o(ddram_addr_o), .ddr_burst_o(ddram_burstcnt_o), .ddr_write_data_o(ddram_din_o),
    .ddr_read_valid_i(read_valid), .ddr_read_data_i(ddram_dout_i)
  );
  /* verilator lint_on PINCONNECTEMPTY */

endmodule
