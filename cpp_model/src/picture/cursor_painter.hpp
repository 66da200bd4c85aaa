// Paints the cursor over the cells: docs/spec/picture.md.
#pragma once

#include "life/core/theme.hpp"
#include "life/core/view.hpp"

namespace life {

// The tool's shape at a cell. The picture must show only cells so far.
void paint_ghost(const Board& shape, Point cell, const View& view, const ThemeColours& colours,
                 Picture& picture);
void paint_cross(Point cursor, const ThemeColours& colours, Picture& picture);

}  // namespace life
