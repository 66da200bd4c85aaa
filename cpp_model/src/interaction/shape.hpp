// What the tools and the show draw: docs/spec/interaction.md, "The pen" and "Show mode".
#pragma once

#include <optional>
#include <vector>

#include "life/board.hpp"
#include "life/core/settings.hpp"

namespace life {

// A board as large as the shape's box. A stamp is mirrored first, then turned clockwise.
[[nodiscard]] Board shape_of_tool(Tool tool, const Settings& settings);

// Its live cells, at the middle of the board or the plane. `number` counts from 1.
[[nodiscard]] std::vector<Point> cells_of_showpiece(int number, std::optional<Size> board);

// The top left corner of a shape that is at `cell`.
[[nodiscard]] constexpr Point corner_of_shape(Size box, Point cell) {
  return {cell.x - box.width / 2, cell.y - box.height / 2};
}

}  // namespace life
