// What the user has done that the machine has yet to see. The core takes one pointer and one press
// of a button at a boundary, so at a few frames a second most input would be lost without it.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <variant>
#include <vector>

#include "life/core/controls.hpp"
#include "viewer/gestures.hpp"
#include "viewer/rewind.hpp"
#include "viewer/task.hpp"

namespace life::sim {

// The pointer's pixel, the levels of all buttons or of all pad buttons, or work for the viewer.
using Input = std::variant<Point, Buttons, PadButtons, StepBack, Task>;

// The change to the board that a press may start.
enum class Change : std::uint8_t { none, stroke, clear, reseed };

// As much input as one frame can carry without changing its meaning.
struct FrameInput {
  std::vector<Command> commands{};
  Change change = Change::none;
  std::optional<Point> pointer{};  // where the commands put it
  bool may_step = false;           // though the board is paused
  // One of these may follow the commands.
  std::optional<Gesture> gesture{};
  std::optional<StepBack> step_back{};
  Task task{};
};

class InputQueue {
 public:
  void add(Input input);
  [[nodiscard]] bool empty() const { return waiting_.empty(); }
  // Whether what was taken so far leaves a button held.
  [[nodiscard]] bool holds_a_button() const { return gestures_.held().any() || pad_.any(); }

  // `status` is that of the frame before.
  [[nodiscard]] FrameInput take(const Status& status, InHand in_hand = InHand::nothing);

 private:
  // Each says whether the frame is now full.
  bool take_moves(const Status& status, FrameInput& frame);
  bool take_buttons(Buttons held, InHand in_hand, FrameInput& frame);
  bool take_pad(PadButtons held, FrameInput& frame);

  [[nodiscard]] Buttons held_at_core() const;
  [[nodiscard]] bool pen_is_down() const;
  [[nodiscard]] std::size_t moves_in_line(std::size_t moves, double tolerance) const;

  std::deque<Input> waiting_;
  Point pointer_;
  Gestures gestures_;
  PadButtons pad_;
};

}  // namespace life::sim
