// The two directions, which the view, the cursor and the show each handle alike.
#pragma once

#include <array>
#include <cstdint>

#include "life/board.hpp"
#include "life/core/buttons.hpp"
#include "life/core/view.hpp"

namespace life {

struct Axis {
  std::int64_t Point::*coordinate;
  __int128_t Place::*place;
  std::int64_t BoxSize::*side;
  Button cursor_forwards;
  Button cursor_backwards;
  Button pan_forwards;
  Button pan_backwards;

  [[nodiscard]] std::int64_t& of(Point& point) const { return point.*coordinate; }
  [[nodiscard]] std::int64_t of(const Point& point) const { return point.*coordinate; }
  [[nodiscard]] __int128_t& of(Place& at) const { return at.*place; }
  [[nodiscard]] __int128_t of(const Place& at) const { return at.*place; }
  [[nodiscard]] std::int64_t of(BoxSize size) const { return size.*side; }
};

inline constexpr Axis sideways{
    &Point::x,           &Place::x,         &BoxSize::width, Button::cursor_right,
    Button::cursor_left, Button::pan_right, Button::pan_left};
inline constexpr Axis up_and_down{&Point::y,           &Place::y,         &BoxSize::height,
                                  Button::cursor_down, Button::cursor_up, Button::pan_down,
                                  Button::pan_up};
inline constexpr std::array both_axes{sideways, up_and_down};

}  // namespace life
