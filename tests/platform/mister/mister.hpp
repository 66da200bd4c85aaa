// A MiSTer with a screen: the design, the firmware that drives it, and what a test asks of both.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <systemc>

#include "firmware.hpp"
#include "pattern_files.hpp"
#include "platform/support/video_monitor.hpp"
#include "support/boards.hpp"
#include "wires.hpp"

namespace life::test {

// Tests derive from this. Its actions return when the machine has come to rest.
class Mister {
 public:
  using Design = std::unique_ptr<sc_core::sc_module> (*)(Wires&);

  Mister(const Geometry& geometry, Design design);

  void power_on();
  void start(const Firmware::Settings& saved = {});
  // At zoom 1, with the view centred.
  void start_paused();
  void choose(const std::string& option, const std::string& value);
  void select(const std::string& button);
  void type(Key key);
  // Puts the file on the card first.
  void load(const std::string& path, const std::string& bytes,
            const std::string& item = "Load pattern");
  // Returns all of the file at `path` once the screen has confirmed the save.
  std::string save(const std::string& path);

  // Runs until the firmware has done what is queued, and the design all that follows from it.
  void settle();
  // Waits for the firmware to poll, then takes the last message shown. Empty if there was none.
  std::string message();

  [[nodiscard]] const Status& status() const { return monitor.status(); }
  [[nodiscard]] const World& world() const { return monitor.world(); }
  [[nodiscard]] Size board_size() const { return geometry_.board; }

  [[nodiscard]] View view() const { return monitor.model().interaction().view; }
  [[nodiscard]] Point cursor() const { return monitor.model().interaction().cursor; }
  // The cells in the middle of the picture and under the cursor. Neither is wrapped.
  [[nodiscard]] Point middle() const;
  [[nodiscard]] Point cell_at_cursor() const { return view().cell_at(cursor()); }
  // The cell so far from the middle of the board.
  [[nodiscard]] Point from_centre(int right, int down) const;

  // Whether the core holds this world. The monitor has seen to it that the picture agrees.
  [[nodiscard]] testing::AssertionResult shows(const World& expected) const;
  // Runs these frames, and says how far the game went in them.
  [[nodiscard]] std::uint64_t generations_in(int frames);

  Wires wires;
  VideoMonitor monitor;
  Firmware firmware;

 private:
  [[nodiscard]] Pins video_pins() const;

  Geometry geometry_;
  std::unique_ptr<sc_core::sc_module> design_;
};

// Around the small design with four stages.
class MisterTest : public testing::Test, public Mister {
 protected:
  MisterTest();
};

}  // namespace life::test
