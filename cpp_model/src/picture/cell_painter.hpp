// Paints cells, their borders and what lies outside the board: docs/spec/picture.md, "Cells".
#pragma once

#include <array>
#include <span>
#include <vector>

#include "life/core/theme.hpp"
#include "life/core/view.hpp"
#include "life/world.hpp"
#include "picture/ages.hpp"
#include "picture/cell_line.hpp"
#include "picture/lit_map.hpp"

namespace life {

struct Look {
  Settings settings;
  Theme theme = Theme::dark;  // in use
  bool hide_cells = false;    // no pixel is lit
  bool showing = false;       // so cells age even without `trails`, and zoom 4 has no borders
};

[[nodiscard]] ThemeColours colours_of(const Look& look);
[[nodiscard]] bool has_borders(const Look& look, Zoom zoom);

// The pixels that are not `outside`.
[[nodiscard]] Box pixels_on_board(const View& view, std::optional<Size> board, Edges edges,
                                  const Look& look);

// Works a row at a time, and copies a row that is like the one above it.
class CellPainter {
 public:
  // The `ages`, if any, have begun a frame of this view.
  CellPainter(const View& view, const Look& look, AgeMemory* ages = nullptr);

  // Paints the pixel rows from `top` up to, but not including, `bottom`.
  void paint_rows(const World& world, int top, int bottom, Picture& picture);
  // The map must be of this painter's view.
  void paint(const LitMap& lit, Picture& picture);

 private:
  template <typename LineAt>
  void paint_lines(LineAt line_at, Size board, Edges edges, int top, int bottom, Picture& picture);
  // Of a magnified row.
  std::span<const AgedCell> age(const CellLine& line, std::int64_t cell_row);
  void paint_one_to_a_pixel(const CellLine& line, std::span<Colour> pixels) const;
  void paint_magnified(std::span<const AgedCell> cells, std::span<Colour> pixels) const;

  View view_;
  Look look_;
  ThemeColours colours_;
  AgePalette palette_;
  bool has_borders_;
  AgeMemory* ages_;
  std::array<std::array<Colour, 4>, 16> four_pixels_{};
  CellLine line_;
  std::vector<std::uint8_t> row_;  // a byte for each cell of a magnified row
};

}  // namespace life
