// Turns levels into presses: docs/spec/interaction.md, "Buttons" and "The gamepad".
#pragma once

#include <cstdint>
#include <utility>

#include "life/core/buttons.hpp"

namespace life {

// The buttons at one acting boundary, those of the pad included.
struct ButtonState {
  Buttons pressed;
  Buttons down;
  Buttons acting;  // pressed or repeating
};

class ButtonDecoder {
 public:
  explicit ButtonDecoder(int frame_ticks) : frame_ticks_(frame_ticks) {}

  void hold(Buttons held) { buttons_.hold(held); }
  void hold(PadButtons held) { pad_.hold(held); }

  // Once at each acting boundary.
  [[nodiscard]] ButtonState read();

 private:
  // Remembers a press that is over before the boundary comes.
  template <typename Keys>
  struct Latch {
    Keys levels;
    Keys raised;

    void hold(Keys held) {
      raised = raised | held.without(levels);
      levels = held;
    }
    // Those pressed, and those down.
    std::pair<Keys, Keys> take() {
      const Keys pressed = std::exchange(raised, {});
      return {pressed, pressed | levels};
    }
  };

  [[nodiscard]] std::pair<Buttons, Buttons> read_pad();
  [[nodiscard]] Buttons read_repeats(Buttons pressed, Buttons down);

  int frame_ticks_;
  Latch<Buttons> buttons_;
  Latch<PadButtons> pad_;
  int pad_column_ = 0;
  PadButtons pressed_in_column_;
  std::uint64_t since_repeating_press_ = 0;  // ticks
};

}  // namespace life
