#include "viewer/gestures.hpp"

#include <utility>

namespace life::sim {
namespace {

constexpr Buttons shaping_buttons{Button::draw, Button::clear, Button::turn, Button::mirror};

constexpr int cells_of_long_nudge = 8;
constexpr int frames_before_repeats = 16;

Buttons wanted_for(InHand in_hand, bool shift) {
  if (in_hand == InHand::nothing) return shift ? Buttons{Button::draw} : Buttons{};
  return shaping_buttons | (in_hand == InHand::selection ? arrow_buttons : Buttons{Button::erase});
}

}  // namespace

std::optional<Gesture> Gestures::read(Buttons held, InHand in_hand) {
  using Kind = Gesture::Kind;
  const bool shift = held.has(Button::fast);
  const Buttons pressed = held.without(std::exchange(held_, held)) & wanted_for(in_hand, shift);
  const Buttons released = taken_.without(held);
  taken_ = (taken_ & held) | pressed;

  if (released.has(Button::draw)) return Gesture{Kind::release};
  if (!pressed.any() || in_hand == InHand::drag) return std::nullopt;
  if (pressed.has(Button::draw)) return Gesture{shift ? Kind::start_selecting : Kind::press};
  if (pressed.has(Button::turn))
    return Gesture{Kind::turn, {}, shift ? Turn::turn_back : Turn::turn};
  if (pressed.has(Button::mirror))
    return Gesture{Kind::turn, {}, shift ? Turn::flip : Turn::mirror};
  if (in_hand == InHand::pattern) return Gesture{Kind::let_go};
  if (pressed.has(Button::clear)) return Gesture{Kind::erase};
  frames_held_ = 0;
  return nudge(pressed);
}

std::optional<Gesture> Gestures::repeat(InHand in_hand) {
  if (in_hand != InHand::selection || !taken_.has_any(arrow_buttons)) return std::nullopt;
  if (++frames_held_ < frames_before_repeats || frames_held_ % 2 != 0) return std::nullopt;
  return nudge(taken_);
}

Buttons Gestures::for_core() const {
  const Buttons rest = held_.without(taken_);
  return rest.has_any(arrow_buttons) ? rest : rest.without({Button::fast});
}

bool Gestures::moves_only_arrows(Buttons held) const {
  const Buttons arrows = arrow_buttons | Buttons{Button::fast};
  return held.without(arrows) == held_.without(arrows);
}

Gesture Gestures::nudge(Buttons arrows) const {
  const int cells = held_.has(Button::fast) ? cells_of_long_nudge : 1;
  const auto along = [&](Button back, Button forth) {
    return (arrows.has(forth) ? cells : 0) - (arrows.has(back) ? cells : 0);
  };
  return {Gesture::Kind::nudge,
          {along(Button::pan_left, Button::pan_right), along(Button::pan_up, Button::pan_down)}};
}

}  // namespace life::sim
