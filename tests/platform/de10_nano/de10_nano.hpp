// A DE10-Nano with a screen and a serial cable: the design, and models of all that it is wired to.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <systemc>
#include <utility>

#include "adv7513.hpp"
#include "contacts.hpp"
#include "open_drain_line.hpp"
#include "platform/support/video_monitor.hpp"
#include "rtl/counted.hpp"
#include "serial_port.hpp"
#include "support/boards.hpp"

namespace life::test {

// docs/de10-nano.md, "Controls".
enum Key : std::uint8_t { reseed_key, step_key, zoom_key = step_key };
enum Switch : std::uint8_t { pause_switch, dead_edges_switch, low_speed_switch, high_speed_switch };
enum Led : std::uint8_t {
  locked_led = 1,
  hdmi_led = 2,
  loading_led = 4,
  paused_led = 8,
  refused_led = 16,
};

inline sc_core::sc_time milliseconds(double count) { return {count, sc_core::SC_MS}; }

template <typename Design>
class De10Nano : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(De10Nano);

  De10Nano(const sc_core::sc_module_name& name, const Geometry& geometry, double clock_hz)
      : sc_module(name),
        clock("clock", 1 / clock_hz, sc_core::SC_SEC),
        monitor("monitor", clock, geometry, output_registers, [this] { return video_pins(); }),
        geometry_(geometry) {
    design_.clk_i(clock);
    design_.pll_locked_i(pll_locked);
    design_.key_n_i(keys.levels);
    design_.switch_i(switches.levels);
    design_.led_o(leds);
    design_.uart_rx_i(serial.tx);
    design_.uart_tx_o(serial.rx);
    design_.hdmi_int_n_i(interrupt.level);
    design_.scl_i(scl.level);
    design_.sda_i(sda.level);
    design_.scl_low_o(scl_low_);
    design_.sda_low_o(sda_low_);
    design_.hdmi_d_o(colour_);
    design_.hdmi_hs_o(hsync_);
    design_.hdmi_vs_o(vsync_);
    design_.hdmi_de_o(de_);
    SC_THREAD(drive_i2c_pins);
  }

  ~De10Nano() override {
    for (const std::string& breach : hdmi.i2c.breaches) ADD_FAILURE() << "I2C: " << breach;
  }

  void power_on() {
    sc_core::sc_start(100 * clock.period());
    pll_locked.write(true);
  }

  void wait_for_picture() {
    run_until([&] { return has_picture(); }, 300);
  }

  // Runs whole frames. Throws if `done` does not hold in time.
  void run_until(const std::function<bool()>& done, double limit_ms) {
    monitor.run_until(done, static_cast<int>(milliseconds(limit_ms) / frame_time()) + 1);
  }

  // Runs whole frames, for at least this long.
  void run_for(double ms) {
    monitor.run_frames(static_cast<int>(milliseconds(ms) / frame_time()) + 1);
  }

  // These return once the contact has come to rest, and the design has had 11 ms to notice it
  // and a frame to show it.
  void set(Switch which, bool on) { move(switches, which, on); }
  void hold(Key which, bool down) { move(keys, which, !down); }
  void press(Key which) {
    hold(which, true);
    hold(which, false);
  }

  // Waits for the end of what is being sent, then for one line.
  std::string answer() {
    run_until([&] { return !serial.sending(); }, 1000);
    run_until([&] { return serial.received.ends_with('\n'); }, 300);
    return std::exchange(serial.received, {});
  }

  std::string send_file(std::string_view file) {
    serial.send(file);
    return answer();
  }

  [[nodiscard]] bool lit(Led led) const { return (leds.read() & led) != 0; }

  // Whether all of the latest frame reached the screen.
  [[nodiscard]] bool has_picture() const { return hdmi.has_passed_picture_for(frame_time()); }

  // These two ask the model for the board, as the zoom and the status line hide much of it. The
  // monitor has held every pixel to that model.
  [[nodiscard]] testing::AssertionResult shows(const World& world) const {
    if (!has_picture()) return testing::AssertionFailure() << "the screen has no signal";
    return same_board(world.board, board_on_screen());
  }

  [[nodiscard]] Board board_on_screen() const {
    EXPECT_TRUE(has_picture());
    const bool blank = status().activity != Activity::none;
    return blank ? Board(geometry_.board) : monitor.world().board;
  }

  [[nodiscard]] const Status& status() const { return monitor.status(); }

  sc_core::sc_clock clock;
  sc_core::sc_signal<bool> pll_locked{"pll_locked"};
  sc_core::sc_signal<std::uint32_t> leds{"leds"};
  Contacts keys{"keys", 0b11};
  Contacts switches{"switches", 0b0000};
  SerialPort serial{"serial"};
  OpenDrainLine scl{"scl"};
  OpenDrainLine sda{"sda"};
  OpenDrainLine interrupt{"interrupt"};
  Adv7513 hdmi{"hdmi", scl, sda, interrupt};
  VideoMonitor monitor;

 private:
  static constexpr int output_registers = 2;

  [[nodiscard]] sc_core::sc_time frame_time() const {
    return geometry_.raster.frame_clocks() * clock.period();
  }

  [[nodiscard]] Pins video_pins() const {
    return colour_.read() | (hsync_.read() ? pin_hsync : 0) | (vsync_.read() ? pin_vsync : 0) |
           (de_.read() ? pin_de : 0);
  }

  void move(Contacts& contacts, int contact, bool high) {
    contacts.move(contact, high);
    run_for(Contacts::bounce_ms + 11);
    monitor.run_frames(1);
  }

  // The pins float until the reset has reached the registers behind them.
  void drive_i2c_pins() {
    wait(4 * clock.period());
    for (;;) {
      scl.pull_low(scl_low_.read());
      sda.pull_low(sda_low_.read());
      wait(scl_low_.value_changed_event() | sda_low_.value_changed_event());
    }
  }

  Geometry geometry_;
  sim::Counted<Design> design_{"design"};
  sc_core::sc_signal<bool> scl_low_, sda_low_, hsync_, vsync_, de_;
  sc_core::sc_signal<std::uint32_t> colour_;
};

}  // namespace life::test
