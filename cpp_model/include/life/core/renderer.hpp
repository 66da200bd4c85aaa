// Turns cells into pixels: docs/core.md, "Video".
#pragma once

#include <optional>

#include "life/core/raster.hpp"
#include "life/world.hpp"

namespace life {

struct View {
  Point origin;  // the cell at the top left pixel
  bool plain = false;
  bool hide_cells = false;  // every cell shows as dead
};

[[nodiscard]] Picture black_picture(Size size);

// None for a place outside the board.
[[nodiscard]] std::optional<Point> cell_at_pixel(const World& world, const View& view, int x,
                                                 int y);

// Draws the pixel rows from `top` up to, but not including, `bottom`.
void render_rows(const World& world, const View& view, int top, int bottom, Picture& picture);

}  // namespace life
