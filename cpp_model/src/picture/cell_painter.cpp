#include "picture/cell_painter.hpp"

#include <algorithm>
#include <cstring>

#include "arithmetic.hpp"
#include "interaction/axis.hpp"

namespace life {
namespace {

constexpr int least_zoom_with_borders = 4;

}  // namespace

ThemeColours colours_of(const Look& look) {
  ThemeColours white_on_black{};
  white_on_black.born = white_on_black.live = 0xFFFFFF;
  return look.settings.plain ? white_on_black : colours_of(look.theme);
}

bool has_borders(const Look& look, Zoom zoom) {
  return look.settings.borders && !look.settings.plain &&
         zoom.cell_pixels() >= (look.showing ? 2 : 1) * least_zoom_with_borders;
}

Box pixels_on_board(const View& view, std::optional<Size> board, Edges edges, const Look& look) {
  Box pixels{{}, view.picture};
  // With `plain`, a pixel is white wherever it is lit.
  const bool is_framed = look.settings.framed && !look.settings.plain;
  if (!board || (edges == Edges::torus && !is_framed)) return pixels;

  const std::int64_t step = view.zoom.step();
  for (const Axis& axis : both_axes) {
    const auto first_pixel_from = [&](std::int64_t cell) {
      return axis.of(view.first_pixel_from({cell, cell}));
    };
    // Below zoom 1, a pixel that starts just before the board reaches onto it.
    std::int64_t first = first_pixel_from(1 - view.zoom.pixel_cells());
    std::int64_t end = first_pixel_from(axis.of(*board));
    if (edges == Edges::torus) {
      const std::int64_t reach = divide_up(axis.of(*board) * places_in_cell / 2, step);
      first = axis.of(view.picture) / 2 - reach;
      end = axis.of(view.picture) / 2 + reach;
    }
    first = std::clamp<std::int64_t>(first, 0, axis.of(view.picture));
    axis.of(pixels.corner) = first;
    pixels.size.*axis.side = std::clamp(end, first, axis.of(view.picture)) - first;
  }
  return pixels;
}

CellPainter::CellPainter(const View& view, const Look& look, AgeMemory* ages)
    : view_(view),
      look_(look),
      colours_(colours_of(look)),
      palette_(age_palette(colours_, look.settings.trails)),
      has_borders_(has_borders(look, view.zoom)),
      ages_(ages) {
  if (view.zoom.cell_pixels() > 1) row_.resize(cells_in(view).size.width);
  for (unsigned cells = 0; cells < four_pixels_.size(); ++cells) {
    for (unsigned i = 0; i < 4; ++i) {
      four_pixels_[cells][i] = (cells >> i & 1U) != 0 ? colours_.live : colours_.dead;
    }
  }
}

template <typename LineAt>
void CellPainter::paint_lines(LineAt line_at, Size board, Edges edges, int top, int bottom,
                              Picture& picture) {
  const int width = picture.size.width;
  const auto [corner, size] = pixels_on_board(view_, board, edges, look_);
  std::optional<std::int64_t> cell_row_above;  // none if that pixel row shows no cells
  for (int y = top; y < bottom; ++y) {
    const std::span<Colour> pixels = std::span(picture.pixels).subspan(y * width, width);
    const std::int64_t cell_row = view_.cell_at({0, y}).y;
    const bool is_outside = y < corner.y || y >= corner.y + size.height;
    if (!is_outside && cell_row == cell_row_above) {
      std::copy_n(pixels.begin() - width, width, pixels.begin());
      continue;
    }
    const bool is_border =
        has_borders_ && wrap(view_.place_at({0, y}).y, places_in_cell) < view_.zoom.step();
    if (is_outside || is_border) {
      if (ages_ != nullptr) age(line_at(cell_row), cell_row);  // hidden cells age too
      std::ranges::fill(pixels, is_outside ? colours_.outside : colours_.border);
    } else {
      const CellLine& line = line_at(cell_row);
      view_.zoom.cell_pixels() == 1 ? paint_one_to_a_pixel(line, pixels)
                                    : paint_magnified(age(line, cell_row), pixels);
      cell_row_above = cell_row;
    }
    std::ranges::fill(pixels.first(corner.x), colours_.outside);
    std::ranges::fill(pixels.subspan(corner.x + size.width), colours_.outside);
  }
}

std::span<const AgedCell> CellPainter::age(const CellLine& line, std::int64_t cell_row) {
  const std::uint8_t lit = ages_ != nullptr ? 0xFF : lit_mark | oldest;
  const std::uint8_t unlit = ages_ != nullptr ? 0 : oldest;
  for (int cell = 0; std::uint8_t & byte : row_) byte = line.lit(cell++) ? lit : unlit;
  return ages_ != nullptr ? ages_->age_row(cell_row, row_) : row_;
}

void CellPainter::paint_rows(const World& world, int top, int bottom, Picture& picture) {
  const auto line_at = [&](std::int64_t cell_row) -> const CellLine& {
    look_.hide_cells ? line_.reset(view_) : line_.read(world, view_, cell_row);
    return line_;
  };
  paint_lines(line_at, world.board.size(), world.edges, top, bottom, picture);
}

void CellPainter::paint(const LitMap& lit, Picture& picture) {
  const auto line_at = [&](std::int64_t cell_row) -> const CellLine& {
    return lit.line_at(cell_row);
  };
  paint_lines(line_at, lit.board(), lit.edges(), 0, picture.size.height, picture);
}

void CellPainter::paint_one_to_a_pixel(const CellLine& line, std::span<Colour> pixels) const {
  const int width = std::ssize(pixels);
  int x = 0;
  for (; x + 4 <= width; x += 4) {
    std::memcpy(&pixels[x], four_pixels_[line.four_from(x)].data(), 4 * sizeof(Colour));
  }
  for (; x < width; ++x) pixels[x] = four_pixels_[line.lit(x) ? 1 : 0][0];
}

void CellPainter::paint_magnified(std::span<const AgedCell> cells, std::span<Colour> pixels) const {
  const int width = std::ssize(pixels);
  const int cell_pixels = view_.zoom.cell_pixels();
  // The first cell may start to the left of the picture.
  int left = -wrap(view_.place_at({0, 0}).x, places_in_cell) / view_.zoom.step();
  for (int cell = 0; left < width; ++cell, left += cell_pixels) {
    std::fill(pixels.begin() + std::max(left, 0),
              pixels.begin() + std::min(left + cell_pixels, width), palette_[cells[cell]]);
    if (has_borders_ && left >= 0) pixels[left] = colours_.border;
  }
}

}  // namespace life
