#include "interaction/button_decoder.hpp"

namespace life {
namespace {

constexpr Buttons repeating = [] {
  Buttons buttons;
  for (const ButtonRow& row : button_rows) buttons.set(row.button, row.repeats);
  return buttons;
}();
constexpr std::uint64_t first_repeat = 16;

}  // namespace

ButtonState ButtonDecoder::read() {
  const auto [own_pressed, own_down] = buttons_.take();
  const auto [pad_pressed, pad_down] = read_pad();
  const Buttons pressed = own_pressed | pad_pressed;
  const Buttons down = own_down | pad_down;
  return {pressed, down, pressed | read_repeats(pressed, down)};
}

std::pair<Buttons, Buttons> ButtonDecoder::read_pad() {
  const auto [pressed, down] = pad_.take();
  const int column = pad_column(down);
  if (std::exchange(pad_column_, column) != column) pressed_in_column_ = {};
  pressed_in_column_ = pressed_in_column_ | pressed;
  return {pad_meaning(pressed, column), pad_meaning(down & pressed_in_column_, column)};
}

Buttons ButtonDecoder::read_repeats(Buttons pressed, Buttons down) {
  since_repeating_press_ = pressed.has_any(repeating) ? 0 : since_repeating_press_ + frame_ticks_;
  if (since_repeating_press_ < first_repeat || since_repeating_press_ % 2 != 0) return {};
  return down & (since_repeating_press_ % 8 == 0 ? repeating : Buttons{Button::step});
}

}  // namespace life
