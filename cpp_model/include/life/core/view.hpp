// Which part of the board the picture shows: docs/spec/interaction.md, "The view and the cursor".
#pragma once

#include <optional>

#include "life/board.hpp"
#include "life/core/settings.hpp"

namespace life {

struct View {
  Size picture;
  Point middle;  // in 64ths of a cell
  Zoom zoom;

  // As at power-on: zoom 1, with cell 0,0 at the top left pixel.
  [[nodiscard]] static View at_origin(Size picture);

  // In 64ths of a cell.
  [[nodiscard]] Point place_at(Point pixel) const;
  // Not wrapped, so it may lie off the board. Below zoom 1, the pixel's top left cell.
  [[nodiscard]] Point cell_at(Point pixel) const;
  bool operator==(const View&) const = default;
};

// Wraps a cell on a torus. Otherwise none for a cell off the board, or past the plane's limit.
[[nodiscard]] std::optional<Point> cell_on_board(Point cell, std::optional<Size> board,
                                                 Edges edges);

}  // namespace life
