// A Player with no window, for tests.
#pragma once

#include <initializer_list>

#include "viewer/player.hpp"

namespace life::test {

[[nodiscard]] std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat);

// Paused, at zoom 1 and view 0,0, so that a pixel is a cell.
[[nodiscard]] sim::Scene still_scene(World world);

class Played {
 public:
  explicit Played(sim::Scene scene, sim::MachineSetup setup = {software_machine})
      : player_(std::move(setup), std::move(scene), [] {}) {}

  void add(std::initializer_list<sim::Input> inputs);
  void tap(Button button) { add({Buttons{button}, Buttons{}}); }
  void click(Point pixel) { add({pixel, Buttons{Button::draw}, Buttons{}}); }

  // These wait for all the input before them to act.
  sim::Reply finish(sim::Task task);
  World world();

  // The latest that was waited for.
  [[nodiscard]] const sim::Frame& frame() const { return frame_; }

 private:
  sim::Player player_;
  sim::Frame frame_;
};

}  // namespace life::test
