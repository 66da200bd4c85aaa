#include "mister.hpp"

#include <utility>

#include "small_mister.hpp"

namespace life::test {

Mister::Mister(const Geometry& geometry, Design design)
    : wires(geometry.raster.frame_rate),
      monitor("monitor", wires.clock, geometry, 0, [this] { return video_pins(); }),
      firmware("firmware", wires, geometry),
      geometry_(geometry),
      design_(design(wires)) {}

void Mister::power_on() {
  sc_core::sc_start(100 * wires.host_clock.period());
  wires.pll_locked.write(true);
  sc_core::sc_start(100 * wires.host_clock.period());
}

void Mister::start(const Firmware::Settings& saved) {
  power_on();
  firmware.start_core(saved);
  settle();
}

void Mister::start_paused() {
  start({{"Show mode", "Off"}});
  choose("State", "Paused");
}

void Mister::choose(const std::string& option, const std::string& value) {
  firmware.choose(option, value);
  settle();
}

void Mister::select(const std::string& button) {
  firmware.select(button);
  settle();
}

void Mister::type(Key key) {
  firmware.type(key);
  settle();
}

void Mister::load(const std::string& path, const std::string& bytes, const std::string& item) {
  firmware.card[path] = bytes;
  firmware.load(item, path);
  settle();
}

std::string Mister::save(const std::string& path) {
  select("Save");
  EXPECT_EQ(message(), "Saved");
  return firmware.card[path];
}

// Something asked for late in one frame starts in the next, or after the frame that ends a job.
void Mister::settle() {
  int quiet_frames = 0;
  monitor.run_until([&] {
    const bool quiet =
        firmware.idle() && status().activity == Activity::none && !wires.led_user.read();
    quiet_frames = quiet ? quiet_frames + 1 : 0;
    return quiet_frames == 3;
  });
}

std::string Mister::message() {
  monitor.run_frames(7);
  const std::vector<std::string> shown = std::exchange(firmware.messages, {});
  return shown.empty() ? "" : shown.back();
}

Point Mister::middle() const {
  const Size picture = geometry_.raster.picture_size();
  return view().cell_at({picture.width / 2, picture.height / 2});
}

Point Mister::from_centre(int right, int down) const {
  return {board_size().width / 2 + right, board_size().height / 2 + down};
}

testing::AssertionResult Mister::shows(const World& expected) const {
  return same_world(expected, world());
}

std::uint64_t Mister::generations_in(int frames) {
  const std::uint64_t before = status().generation;
  monitor.run_frames(frames);
  return status().generation - before;
}

Pins Mister::video_pins() const {
  return wires.red.read() << 16 | wires.green.read() << 8 | wires.blue.read() |
         (wires.hsync.read() ? pin_hsync : 0) | (wires.vsync.read() ? pin_vsync : 0) |
         (wires.de.read() ? pin_de : 0);
}

MisterTest::MisterTest() : Mister(small_mister_geometry, wire_up<Vsmall_mister>) {}

}  // namespace life::test
