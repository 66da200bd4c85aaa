// What the tools draw: docs/interaction.md, "The pen".
#pragma once

#include "life/board.hpp"
#include "life/core/settings.hpp"

namespace life {

// A board as large as the shape's box. A brush has no orientation, and a stamp no size.
[[nodiscard]] Board shape_of_tool(Tool tool, Brush brush, Orientation orientation);

// The top left corner of a shape that is at `cell`.
[[nodiscard]] constexpr Point corner_of_shape(Size box, Point cell) {
  return {cell.x - box.width / 2, cell.y - box.height / 2};
}

}  // namespace life
