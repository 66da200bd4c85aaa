// emu: joins life_mister to the MiSTer framework. It is wiring only.

module emu (
  `include "sys/emu_ports.vh"
);

  // `make mister` fills these in, and names the menu that goes with XL.
  localparam integer XL     = 0;
  localparam integer WIDTH  = 2200;
  localparam integer HEIGHT = 1125;
  localparam integer LANES  = 200;
  localparam integer STAGES = 16;
  localparam integer TRAILS = 1;
  localparam integer RULE   = 6152;  // see life_core

  localparam integer FRAME_RATE = 60;
  localparam integer H_FRONT    = 88;
  localparam integer H_SYNC     = 44;
  localparam integer H_BACK     = 148;
  localparam integer H_ACTIVE   = 1920;
  localparam integer V_FRONT    = 4;
  localparam integer V_SYNC     = 5;
  localparam integer V_BACK     = 36;
  localparam integer V_ACTIVE   = 1080;
  localparam integer ASPECT_X   = 16;
  localparam integer ASPECT_Y   = 9;
  localparam integer PIXEL_CLOCKS = 1;

  `include "build_id.v"
  localparam CONF_STR = {life_menu::ITEMS, "V,v", `BUILD_DATE};

  wire clk, host_clk, locked;

  pll pll (.refclk(CLK_50M), .outclk(clk), .host_clk(host_clk), .locked(locked));

  wire [127:0] status;
  wire [63:0]  status_in, img_size;
  wire [31:0]  joystick_0, joystick_1;
  wire [24:0]  ps2_mouse;
  wire [15:0]  ioctl_index, ps2_mouse_ext;
  wire [13:0]  sd_buff_addr;
  wire [10:0]  ps2_key;
  wire [7:0]   info, ioctl_dout, sd_buff_dout;
  wire [1:0]   buttons;
  wire status_set, info_req, ioctl_download, ioctl_wr, ioctl_wait;
  wire img_mounted, img_readonly, sd_rd, sd_wr, sd_ack, sd_buff_wr;

  // One entry for each mounted image.
  wire [31:0] sd_lba[1];
  wire [5:0]  sd_blk_cnt[1];
  wire [7:0]  sd_buff_din[1];

  // The framework's side of HPS_BUS takes its clock from here. In logic, the menu string would be
  // a deep multiplexer.
  hps_io #(.CONF_STR(CONF_STR), .CONF_STR_BRAM(1)) hps_io (
    .clk_sys(host_clk), .HPS_BUS(HPS_BUS), .EXT_BUS(), .gamma_bus(),
    .buttons(buttons), .ps2_key(ps2_key), .ps2_mouse(ps2_mouse), .ps2_mouse_ext(ps2_mouse_ext),
    .joystick_0(joystick_0), .joystick_1(joystick_1),
    .status(status), .status_in({status[127:64], status_in}), .status_set(status_set),
    .info(info), .info_req(info_req),
    .ioctl_download(ioctl_download), .ioctl_index(ioctl_index), .ioctl_wr(ioctl_wr),
    .ioctl_dout(ioctl_dout), .ioctl_wait(ioctl_wait),
    .img_mounted(img_mounted), .img_readonly(img_readonly), .img_size(img_size),
    .sd_lba(sd_lba), .sd_blk_cnt(sd_blk_cnt), .sd_rd(sd_rd), .sd_wr(sd_wr), .sd_ack(sd_ack),
    .sd_buff_addr(sd_buff_addr), .sd_buff_wr(sd_buff_wr), .sd_buff_dout(sd_buff_dout),
    .sd_buff_din(sd_buff_din),

    .status_menumask(16'd0), .video_rotated(1'b0), .new_vmode(1'b0),
    .ioctl_upload_req(1'b0), .ioctl_upload_index(8'd0), .ioctl_din(8'd0),
    .ps2_kbd_clk_in(1'b0), .ps2_kbd_data_in(1'b0), .ps2_kbd_led_status(3'd0),
    .ps2_kbd_led_use(3'd0), .ps2_mouse_clk_in(1'b0), .ps2_mouse_data_in(1'b0),
    .joystick_0_rumble(16'd0), .joystick_1_rumble(16'd0), .joystick_2_rumble(16'd0),
    .joystick_3_rumble(16'd0), .joystick_4_rumble(16'd0), .joystick_5_rumble(16'd0)
  );

  life_mister #(
    .XL(XL), .WIDTH(WIDTH), .HEIGHT(HEIGHT), .LANES(LANES), .STAGES(STAGES), .TRAILS(TRAILS),
    .RULE(RULE), .FRAME_RATE(FRAME_RATE), .PIXEL_CLOCKS(PIXEL_CLOCKS), .ASPECT_X(ASPECT_X), .ASPECT_Y(ASPECT_Y),
    .H_FRONT(H_FRONT), .H_SYNC(H_SYNC), .H_BACK(H_BACK), .H_ACTIVE(H_ACTIVE),
    .V_FRONT(V_FRONT), .V_SYNC(V_SYNC), .V_BACK(V_BACK), .V_ACTIVE(V_ACTIVE)
  ) life (
    .clk_i(clk), .host_clk_i(host_clk), .pll_locked_i(locked),
    .reset_i(RESET), .osd_status_i(OSD_STATUS), .hdmi_width_i(HDMI_WIDTH), .hdmi_height_i(HDMI_HEIGHT),
    .user_button_i(buttons[1]), .ps2_key_i(ps2_key),
    .ps2_mouse_i(ps2_mouse), .ps2_mouse_ext_i(ps2_mouse_ext[7:0]),
    .joystick_0_i(joystick_0[11:0]), .joystick_1_i(joystick_1[11:0]),
    .status_i(status[63:0]), .status_in_o(status_in), .status_set_o(status_set),
    .info_o(info), .info_req_o(info_req),
    .ioctl_download_i(ioctl_download), .ioctl_index_i(ioctl_index[5:0]), .ioctl_wr_i(ioctl_wr),
    .ioctl_dout_i(ioctl_dout), .ioctl_wait_o(ioctl_wait),
    .img_mounted_i(img_mounted), .img_readonly_i(img_readonly), .img_size_i(img_size[31:0]),
    .sd_lba_o(sd_lba[0]), .sd_blk_cnt_o(sd_blk_cnt[0]), .sd_rd_o(sd_rd), .sd_wr_o(sd_wr),
    .sd_ack_i(sd_ack), .sd_buff_addr_i(sd_buff_addr[11:0]), .sd_buff_wr_i(sd_buff_wr),
    .sd_buff_dout_i(sd_buff_dout), .sd_buff_din_o(sd_buff_din[0]),
    .ddram_busy_i(DDRAM_BUSY), .ddram_rd_o(DDRAM_RD), .ddram_we_o(DDRAM_WE),
    .ddram_addr_o(DDRAM_ADDR), .ddram_burstcnt_o(DDRAM_BURSTCNT), .ddram_din_o(DDRAM_DIN),
    .ddram_dout_ready_i(DDRAM_DOUT_READY), .ddram_dout_i(DDRAM_DOUT),
    .red_o(VGA_R), .green_o(VGA_G), .blue_o(VGA_B),
    .hsync_o(VGA_HS), .vsync_o(VGA_VS), .de_o(VGA_DE), .ce_pixel_o(CE_PIXEL),
    .video_arx_o(VIDEO_ARX), .video_ary_o(VIDEO_ARY), .vga_scaler_o(VGA_SCALER),
    .led_user_o(LED_USER)
  );

  assign CLK_VIDEO = clk;
  assign DDRAM_CLK = XL != 0 ? clk : 1'b0;
  assign DDRAM_BE  = XL != 0 ? 8'hFF : 8'h00;

  // What this core does not use.
  assign {VGA_F1, VGA_SL, VGA_DISABLE, HDMI_FREEZE, HDMI_BLACKOUT, HDMI_BOB_DEINT} = '0;
  assign {LED_POWER, LED_DISK, BUTTONS} = '0;
  assign {AUDIO_L, AUDIO_R, AUDIO_S, AUDIO_MIX} = '0;
  assign {UART_RTS, UART_TXD, UART_DTR} = '0;
  assign USER_OUT = '1;
  assign ADC_BUS = 'z;
  assign {SD_SCK, SD_MOSI, SD_CS} = 'z;
  assign {SDRAM_CLK, SDRAM_CKE, SDRAM_A, SDRAM_BA, SDRAM_DQ, SDRAM_DQML, SDRAM_DQMH} = 'z;
  assign {SDRAM_nCS, SDRAM_nCAS, SDRAM_nRAS, SDRAM_nWE} = 'z;

endmodule
