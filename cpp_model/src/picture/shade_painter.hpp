// Paints a shade map, with borders and what lies outside the board, as CellPainter paints a board.
#pragma once

#include <optional>

#include "picture/cell_painter.hpp"
#include "picture/shade_map.hpp"

namespace life {

// `view` need not be the one that the map was made for. What the map lacks is dead.
void paint_shades(const ShadeMap& map, const View& view, std::optional<Size> board, Edges edges,
                  const Look& look, Picture& picture);

}  // namespace life
