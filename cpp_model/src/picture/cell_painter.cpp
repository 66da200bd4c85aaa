#include "picture/cell_painter.hpp"

#include <algorithm>
#include <cstring>

#include "arithmetic.hpp"

namespace life {
namespace {

constexpr int least_zoom_with_borders = 4;

}  // namespace

ThemeColours colours_of(const Look& look) {
  ThemeColours white_on_black{};
  white_on_black.live = 0xFFFFFF;
  return look.settings.plain ? white_on_black : colours_of(look.settings.theme);
}

bool has_borders(const Look& look, Zoom zoom) {
  return look.settings.borders && !look.settings.plain &&
         zoom.cell_pixels() >= least_zoom_with_borders;
}

CellPainter::CellPainter(const View& view, const Look& look)
    : view_(view),
      look_(look),
      colours_(colours_of(look)),
      has_borders_(has_borders(look, view.zoom)) {
  for (unsigned cells = 0; cells < four_pixels_.size(); ++cells) {
    for (unsigned i = 0; i < 4; ++i) {
      four_pixels_[cells][i] = (cells >> i & 1U) != 0 ? colours_.live : colours_.dead;
    }
  }
}

template <typename LineAt>
void CellPainter::paint_lines(LineAt line_at, Size board, Edges edges, int top, int bottom,
                              Picture& picture) const {
  const int width = picture.size.width;
  std::optional<std::int64_t> cell_row_above;  // none if that pixel row shows no cells
  for (int y = top; y < bottom; ++y) {
    const std::span<Colour> pixels = std::span(picture.pixels).subspan(y * width, width);
    const std::int64_t cell_row = view_.cell_at({0, y}).y;
    if (cell_row == cell_row_above) {
      std::copy_n(pixels.begin() - width, width, pixels.begin());
      continue;
    }
    if (has_borders_ && wrap(view_.place_at({0, y}).y, places_in_cell) < view_.zoom.step()) {
      std::fill(pixels.begin(), pixels.end(), colours_.border);
    } else {
      const CellLine& line = line_at(cell_row);
      view_.zoom.cell_pixels() == 1 ? paint_one_to_a_pixel(line, pixels)
                                    : paint_magnified(line, pixels);
      cell_row_above = cell_row;
    }
    if (edges != Edges::torus) paint_outside(board, cell_row, pixels);
  }
}

void CellPainter::paint_rows(const World& world, int top, int bottom, Picture& picture) {
  const auto line_at = [&](std::int64_t cell_row) -> const CellLine& {
    look_.hide_cells ? line_.reset(view_) : line_.read(world, view_, cell_row);
    return line_;
  };
  paint_lines(line_at, world.board.size(), world.edges, top, bottom, picture);
}

void CellPainter::paint(const LitMap& lit, Picture& picture) const {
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

void CellPainter::paint_magnified(const CellLine& line, std::span<Colour> pixels) const {
  const int width = std::ssize(pixels);
  const int cell_pixels = view_.zoom.cell_pixels();
  // The first cell may start to the left of the picture.
  int left = -wrap(view_.place_at({0, 0}).x, places_in_cell) / view_.zoom.step();
  for (int cell = 0; left < width; ++cell, left += cell_pixels) {
    std::fill(pixels.begin() + std::max(left, 0),
              pixels.begin() + std::min(left + cell_pixels, width),
              four_pixels_[line.lit(cell) ? 1 : 0][0]);
    if (has_borders_ && left >= 0) pixels[left] = colours_.border;
  }
}

void CellPainter::paint_outside(Size board, std::int64_t cell_row, std::span<Colour> pixels) const {
  // Below zoom 1, a pixel that starts just before the board reaches onto it.
  const int first_cell = 1 - view_.zoom.pixel_cells();
  const auto first_pixel_from = [&](std::int64_t column) {
    const std::int64_t places = column * places_in_cell - view_.place_at({0, 0}).x;
    return pixels.begin() +
           std::clamp<std::int64_t>(divide_up(places, view_.zoom.step()), 0, std::ssize(pixels));
  };
  const bool row_on_board = cell_row >= first_cell && cell_row < board.height;
  std::fill(pixels.begin(), row_on_board ? first_pixel_from(first_cell) : pixels.end(),
            colours_.outside);
  std::fill(first_pixel_from(board.width), pixels.end(), colours_.outside);
}

}  // namespace life
