// Takes from the core the buttons that act on a selection or a held pattern.
#pragma once

#include <cstdint>
#include <optional>

#include "life/core/buttons.hpp"
#include "viewer/clip.hpp"

namespace life::sim {

inline constexpr Buttons arrow_buttons{Button::pan_left, Button::pan_right, Button::pan_up,
                                       Button::pan_down};

// What the buttons act on, in place of the board. `drag` makes a selection, or moves it.
enum class InHand : std::uint8_t { nothing, drag, selection, pattern };

// Those of the mouse are at the pointer.
struct Gesture {
  enum class Kind : std::uint8_t { start_selecting, press, release, nudge, turn, erase, let_go };

  Kind kind = Kind::press;
  Point cells{};  // of a nudge
  Turn turn{};
};

// Button::fast stands for Shift. Each button keeps the meaning that it had when it was pressed.
class Gestures {
 public:
  // Takes the levels of all buttons.
  [[nodiscard]] std::optional<Gesture> read(Buttons held, InHand in_hand);
  // For each frame with no other gesture. A held arrow repeats as the core's step does.
  [[nodiscard]] std::optional<Gesture> repeat(InHand in_hand);

  [[nodiscard]] Buttons held() const { return held_; }
  [[nodiscard]] Buttons for_core() const;
  // Whether going to these levels could be nothing but a nudge.
  [[nodiscard]] bool moves_only_arrows(Buttons held) const;

 private:
  [[nodiscard]] Gesture nudge(Buttons arrows) const;

  Buttons held_;
  Buttons taken_;
  int frames_held_ = 0;
};

}  // namespace life::sim
