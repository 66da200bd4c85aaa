// Paints cells, their borders and what lies outside the board: docs/spec/picture.md, "Cells".
#pragma once

#include <array>
#include <span>

#include "life/core/theme.hpp"
#include "life/core/view.hpp"
#include "life/world.hpp"
#include "picture/cell_line.hpp"
#include "picture/lit_map.hpp"

namespace life {

struct Look {
  Settings settings;
  bool hide_cells = false;  // no pixel is lit
};

[[nodiscard]] ThemeColours colours_of(const Look& look);
[[nodiscard]] bool has_borders(const Look& look, Zoom zoom);

// Works a row at a time, and copies a row that is like the one above it.
class CellPainter {
 public:
  CellPainter(const View& view, const Look& look);

  // Paints the pixel rows from `top` up to, but not including, `bottom`.
  void paint_rows(const World& world, int top, int bottom, Picture& picture);
  // The map must be of this painter's view.
  void paint(const LitMap& lit, Picture& picture) const;

 private:
  template <typename LineAt>
  void paint_lines(LineAt line_at, Size board, Edges edges, int top, int bottom,
                   Picture& picture) const;
  void paint_one_to_a_pixel(const CellLine& line, std::span<Colour> pixels) const;
  void paint_magnified(const CellLine& line, std::span<Colour> pixels) const;
  void paint_outside(Size board, std::int64_t cell_row, std::span<Colour> pixels) const;

  View view_;
  Look look_;
  ThemeColours colours_;
  bool has_borders_;
  std::array<std::array<Colour, 4>, 16> four_pixels_{};
  CellLine line_;
};

}  // namespace life
