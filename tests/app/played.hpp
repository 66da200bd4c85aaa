// A Player with no window, for tests.
#pragma once

#include <filesystem>
#include <initializer_list>

#include "support/disk.hpp"
#include "viewer/player.hpp"

namespace life::test {

[[nodiscard]] std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat);

// Paused, at zoom 1 and view 0,0, so that a pixel is a cell.
[[nodiscard]] sim::Scene still_scene(World world);

// A Player that ends with a drawing leaves a recovery file in the working folder.
class InScratchFolder {
 public:
  InScratchFolder() { std::filesystem::current_path(folder_.path()); }
  ~InScratchFolder() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  TempFolder folder_;
};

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
  InScratchFolder folder_;
  sim::Player player_;
  sim::Frame frame_;
};

}  // namespace life::test
