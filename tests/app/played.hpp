// A Player with no window, for tests.
#pragma once

#include <filesystem>
#include <initializer_list>

#include "support/disk.hpp"
#include "viewer/player.hpp"
#include "viewer/tasks.hpp"

namespace life::test {

[[nodiscard]] std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat);
// As in the real window, frames do not wait for the engine.
[[nodiscard]] sim::MachineSetup prompt_machine();
// "rtl" or "rtl-xl".
[[nodiscard]] sim::MachineSetup rtl_setup(const std::string& core);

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
  void interrupt(sim::Task task, sim::Task after_stop) {
    player_.interrupt(std::move(task), std::move(after_stop));
  }
  void tap(Button button) { add({Buttons{button}, Buttons{}}); }
  void click(Point pixel) { add({pixel, Buttons{Button::draw}, Buttons{}}); }
  void drag(Point from, Point to, Buttons held = {Button::draw}) {
    add({from, held, to, Buttons{}});
  }
  void select(Point from, Point to) { drag(from, to, {Button::draw, Button::fast}); }

  // These wait for all the input before them to act.
  sim::Reply finish(sim::Task task);
  sim::Reply answer(const sim::Answer& wanted);
  sim::Reply undo() { return finish(sim::tasks::travel(sim::History::Direction::undo)); }
  // The latest message.
  std::string said();
  World world();

  // The latest that was waited for.
  [[nodiscard]] const sim::Frame& frame() const { return frame_; }

 private:
  InScratchFolder folder_;
  sim::Player player_;
  sim::Frame frame_;
  std::string said_;
};

}  // namespace life::test
