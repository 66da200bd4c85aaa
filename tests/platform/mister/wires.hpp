// The wires between life_mister and the framework, under the framework's names.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <systemc>

#include "rtl/counted.hpp"

namespace life::test {

struct Wires {
  using Bit = sc_core::sc_signal<bool>;
  using Bus = sc_core::sc_signal<std::uint32_t>;
  using WideBus = sc_core::sc_signal<std::uint64_t>;

  // hps_io has 74.25 MHz, and so has the core at 30 frames a second. At 60 it has twice that.
  explicit Wires(int frame_rate)
      : host_clock("host_clock", sc_core::sc_time(13468, sc_core::SC_PS)),
        clock("clock", host_clock.period() * (30.0 / frame_rate)) {}

  sc_core::sc_clock host_clock;
  sc_core::sc_clock clock;
  Bit pll_locked, reset, osd_status, user_button;
  Bus hdmi_width, hdmi_height;
  Bus ps2_key, ps2_mouse, ps2_mouse_ext;
  std::array<Bus, 2> joystick;

  WideBus status, status_in;
  Bus info;
  Bit status_set, info_req;

  Bit ioctl_download, ioctl_wr, ioctl_wait;
  Bus ioctl_index, ioctl_dout;

  Bit img_mounted, img_readonly, sd_rd, sd_wr, sd_ack, sd_buff_wr;
  Bus img_size, sd_lba, sd_blk_cnt, sd_buff_addr, sd_buff_din, sd_buff_dout;

  Bit ddram_busy, ddram_rd, ddram_we, ddram_dout_ready;
  Bus ddram_addr, ddram_burstcnt;
  WideBus ddram_din, ddram_dout;

  Bus red, green, blue, video_arx, video_ary;
  Bit hsync, vsync, de, ce_pixel, vga_scaler, led_user;
};

template <typename Design>
std::unique_ptr<sc_core::sc_module> wire_up(Wires& wires) {
  auto design = std::make_unique<sim::Counted<Design>>("design");
  design->clk_i(wires.clock);
  design->host_clk_i(wires.host_clock);
  design->pll_locked_i(wires.pll_locked);
  design->reset_i(wires.reset);
  design->osd_status_i(wires.osd_status);
  design->hdmi_width_i(wires.hdmi_width);
  design->hdmi_height_i(wires.hdmi_height);
  design->user_button_i(wires.user_button);
  design->ps2_key_i(wires.ps2_key);
  design->ps2_mouse_i(wires.ps2_mouse);
  design->ps2_mouse_ext_i(wires.ps2_mouse_ext);
  design->joystick_0_i(wires.joystick[0]);
  design->joystick_1_i(wires.joystick[1]);
  design->status_i(wires.status);
  design->ioctl_download_i(wires.ioctl_download);
  design->ioctl_index_i(wires.ioctl_index);
  design->ioctl_wr_i(wires.ioctl_wr);
  design->ioctl_dout_i(wires.ioctl_dout);
  design->img_mounted_i(wires.img_mounted);
  design->img_readonly_i(wires.img_readonly);
  design->img_size_i(wires.img_size);
  design->sd_ack_i(wires.sd_ack);
  design->sd_buff_addr_i(wires.sd_buff_addr);
  design->sd_buff_wr_i(wires.sd_buff_wr);
  design->sd_buff_dout_i(wires.sd_buff_dout);
  design->ddram_busy_i(wires.ddram_busy);
  design->ddram_dout_ready_i(wires.ddram_dout_ready);
  design->ddram_dout_i(wires.ddram_dout);

  design->status_in_o(wires.status_in);
  design->status_set_o(wires.status_set);
  design->info_o(wires.info);
  design->info_req_o(wires.info_req);
  design->ioctl_wait_o(wires.ioctl_wait);
  design->sd_lba_o(wires.sd_lba);
  design->sd_blk_cnt_o(wires.sd_blk_cnt);
  design->sd_rd_o(wires.sd_rd);
  design->sd_wr_o(wires.sd_wr);
  design->sd_buff_din_o(wires.sd_buff_din);
  design->ddram_rd_o(wires.ddram_rd);
  design->ddram_we_o(wires.ddram_we);
  design->ddram_addr_o(wires.ddram_addr);
  design->ddram_burstcnt_o(wires.ddram_burstcnt);
  design->ddram_din_o(wires.ddram_din);
  design->red_o(wires.red);
  design->green_o(wires.green);
  design->blue_o(wires.blue);
  design->hsync_o(wires.hsync);
  design->vsync_o(wires.vsync);
  design->de_o(wires.de);
  design->ce_pixel_o(wires.ce_pixel);
  design->video_arx_o(wires.video_arx);
  design->video_ary_o(wires.video_ary);
  design->vga_scaler_o(wires.vga_scaler);
  design->led_user_o(wires.led_user);
  return design;
}

}  // namespace life::test
