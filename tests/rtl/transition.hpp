// What one acting boundary was given, and what the model made of it.
#pragma once

#include <optional>
#include <set>

#include "life/core/core_model.hpp"
#include "rtl/core_driver.hpp"

namespace life::test {

template <typename Keys>
struct Levels {
  Keys held;
  Keys pressed;

  [[nodiscard]] Keys down() const { return held | pressed; }
  void set(Keys now) {
    pressed = pressed | now.without(held);
    held = now;
  }
};

struct Transition {
  struct State : Status, Interaction {};

  Size board;
  int frame_ticks = 1;
  State before;
  State after;
  std::set<Op> commands;
  Levels<Buttons> buttons;
  Levels<PadButtons> pad;

  // Whether nothing but buttons and the mouse can have caused the change.
  [[nodiscard]] bool by_hand() const;
  // On a torus, with the middle on the board, as it is when the view is steered.
  [[nodiscard]] View view_before() const;
  // How far the view's middle went, in 64ths of a cell.
  [[nodiscard]] Point moved() const;
  // Whether the change is of the kind that this button makes.
  [[nodiscard]] bool shows_effect_of(Button button) const;
};

// Follows one core from power-on.
class TransitionWatcher {
 public:
  TransitionWatcher(const CoreModel& at_power_on, const Raster& raster);

  // None if the frame's boundary did not act.
  [[nodiscard]] std::optional<Transition> watch(const sim::FrameRecord& frame,
                                                const CoreModel& model);

 private:
  Transition next_;
};

}  // namespace life::test
