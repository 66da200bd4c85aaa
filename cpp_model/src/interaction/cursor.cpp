#include "interaction/cursor.hpp"

#include <algorithm>

#include "interaction/axis.hpp"
#include "life/core/text_box.hpp"

namespace life {
namespace {

constexpr int ticks_before_glide = 16;

constexpr Buttons cursor_buttons{Button::cursor_right, Button::cursor_left, Button::cursor_down,
                                 Button::cursor_up};
constexpr Buttons revealing_buttons =
    cursor_buttons | Buttons{Button::draw,  Button::erase, Button::grab,  Button::tool,
                             Button::brush, Button::turn,  Button::mirror};

}  // namespace

int stride_in(Size picture) {
  const TextWidth layout = text_layout(picture).width;
  if (layout == TextWidth::wide) return 8;
  return layout == TextWidth::medium ? 4 : 2;
}

Cursor::Cursor(Size picture, int frame_ticks)
    : picture_(picture), frame_ticks_(frame_ticks), pixel_{picture.width / 2, picture.height / 2} {}

void Cursor::point_at(Point pixel) { waiting_ = {true, true, pixel}; }

void Cursor::nudge(Point pixels) {
  waiting_.any = true;
  for (const Axis& axis : both_axes) {
    std::int64_t& sum = axis.of(waiting_.pixels);
    sum = static_cast<std::int16_t>(sum + axis.of(pixels));
  }
}

void Cursor::move(const ButtonState& buttons, Zoom zoom) {
  const Waiting waiting = std::exchange(waiting_, {});
  if (waiting.is_place) pixel_ = {};
  for (const Axis& axis : both_axes) {
    const std::int64_t wanted = axis.of(pixel_) + axis.of(waiting.pixels) +
                                pixels_moved(axis.cursor_forwards, buttons, zoom) -
                                pixels_moved(axis.cursor_backwards, buttons, zoom);
    axis.of(pixel_) = std::clamp<std::int64_t>(wanted, 0, axis.of(picture_) - 1);
  }
  shows_ |= waiting.any || buttons.down.has_any(revealing_buttons);
  ticks_held_ = buttons.down.has_any(cursor_buttons)
                    ? std::min(ticks_held_ + frame_ticks_, ticks_before_glide)
                    : 0;
}

int Cursor::pixels_moved(Button button, const ButtonState& buttons, Zoom zoom) const {
  if (buttons.pressed.has(button)) return zoom.cell_pixels();
  const bool glides = buttons.down.has(button) && ticks_held_ == ticks_before_glide;
  return glides ? stride_in(picture_) * frame_ticks_ : 0;
}

}  // namespace life
