// Paints the cursor over the cells: docs/picture.md.
#pragma once

#include "life/core/theme.hpp"
#include "life/core/view.hpp"

namespace life {

// The tool's shape at the cell under the cursor. The picture must show only cells so far.
void paint_ghost(const Board& shape, const View& view, Point cursor, const ThemeColours& colours,
                 Picture& picture);
void paint_cross(Point cursor, const ThemeColours& colours, Picture& picture);

}  // namespace life
