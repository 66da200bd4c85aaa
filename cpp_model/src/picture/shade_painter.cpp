#include "picture/shade_painter.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "arithmetic.hpp"
#include "interaction/axis.hpp"

namespace life {
namespace {

// What one row or one column of pixels shows.
struct PixelLine {
  static constexpr int no_square = -1;

  int square = no_square;
  bool is_border = false;
  bool is_outside = false;
  bool operator==(const PixelLine&) const = default;
};

// `torus` is the cells in one turn, or 0 if there is none.
int square_at(std::int64_t cell, const ShadeAxis& grid, std::int64_t side, std::int64_t torus) {
  const std::int64_t offset = cell - grid.first_cell;
  if (grid.repeats) return wrap(divide_down(offset, side), grid.squares);
  const auto is_mapped = [&](std::int64_t cells) {
    return cells >= 0 && cells / side < grid.squares;
  };
  if (is_mapped(offset)) return offset / side;
  if (torus > 0 && is_mapped(wrap(offset, torus))) return wrap(offset, torus) / side;
  return PixelLine::no_square;
}

std::array<Colour, full_shade + 1> palette_of(const ThemeColours& colours) {
  std::array<Colour, full_shade + 1> palette{};
  for (unsigned shade = 0; shade <= full_shade; ++shade) {
    palette[shade] = blend(colours.dead, colours.live, shade, full_shade);
  }
  return palette;
}

}  // namespace

void paint_shades(const ShadeMap& map, const View& view, std::optional<Size> board, Edges edges,
                  const Look& look, Picture& picture) {
  const Box on_board = pixels_on_board(view, board, edges, look);
  const auto lines_of = [&](const Axis& axis, const ShadeAxis& grid) {
    const std::int64_t torus = board && edges == Edges::torus ? axis.of(*board) : 0;
    std::vector<PixelLine> lines(axis.of(view.picture));
    for (int pixel = 0; PixelLine & line : lines) {
      const __int128_t place = axis.of(view.place_at({pixel, pixel}));
      const std::int64_t cell = axis.of(view.cell_at({pixel, pixel}));
      if (!look.hide_cells) line.square = square_at(cell, grid, map.side, torus);
      line.is_border =
          has_borders(look, view.zoom) && wrap(place, places_in_cell) < view.zoom.step();
      const std::int64_t inwards = pixel - axis.of(on_board.corner);
      line.is_outside = inwards < 0 || inwards >= axis.of(on_board.size);
      ++pixel;
    }
    return lines;
  };
  const std::vector<PixelLine> columns = lines_of(sideways, map.columns);
  const std::vector<PixelLine> rows = lines_of(up_and_down, map.rows);

  // Borders and the outside are two more squares at the end of a row, after a dead one.
  const ThemeColours colours = colours_of(look);
  auto palette = palette_of(colours);
  if (map.is_aged) std::ranges::copy(age_palette(colours, look.settings.trails), palette.begin());
  const int squares = map.columns.squares;
  std::vector<Colour> row_colours(squares);
  row_colours.insert(row_colours.end(), {colours.dead, colours.border, colours.outside});
  std::vector<int> sources;
  for (const auto& [square, is_border, is_outside] : columns) {
    const int of_cells = square == PixelLine::no_square ? squares : square;
    sources.push_back(is_outside ? squares + 2 : is_border ? squares + 1 : of_cells);
  }

  const int width = picture.size.width;
  for (int y = 0; y < picture.size.height; ++y) {
    Colour* const pixels = &picture.pixels[y * width];
    const PixelLine& row = rows[y];
    if (y > 0 && row == rows[y - 1]) {
      std::copy_n(pixels - width, width, pixels);
    } else if (row.is_outside) {
      std::fill_n(pixels, width, colours.outside);
    } else {
      row_colours[squares] = row.is_border ? colours.border : colours.dead;
      if (row.is_border || row.square == PixelLine::no_square) {
        std::fill_n(row_colours.begin(), squares, row_colours[squares]);
      } else {
        const Shade* const shades = &map.shades[row.square * squares];
        std::transform(shades, shades + squares, row_colours.begin(),
                       [&](Shade shade) { return palette[shade]; });
      }
      std::ranges::transform(sources, pixels, [&](int source) { return row_colours[source]; });
    }
  }
}

}  // namespace life
