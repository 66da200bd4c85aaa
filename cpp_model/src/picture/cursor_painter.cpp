#include "picture/cursor_painter.hpp"

#include <algorithm>

#include "interaction/shape.hpp"
#include "picture/ages.hpp"
#include "picture/canvas.hpp"

namespace life {
namespace {

// Those whose top left cell is `cell`: below zoom 1, one pixel or none.
Box pixels_of(Point cell, const View& view) {
  const Point first = view.first_pixel_from(cell);
  const Point end = view.first_pixel_from({cell.x + 1, cell.y + 1});
  return {first, {end.x - first.x, end.y - first.y}};
}

// The XL core's picture may lag far behind the cursor, and it counts cells modulo 65,536.
Point as_counted_by(const View& view, Point cell) {
  if (view.zoom.code < least_xl_zoom.code) return cell;
  const Point middle = view.cell_at({view.picture.width / 2, view.picture.height / 2});
  return {middle.x + static_cast<std::int16_t>(cell.x - middle.x),
          middle.y + static_cast<std::int16_t>(cell.y - middle.y)};
}

}  // namespace

void paint_ghost(const Board& shape, Point cell, const View& view, const ThemeColours& colours,
                 Picture& picture) {
  // A pixel's colour tells what it is: in no theme do the two ramps share one with each other, the
  // borders or the outside.
  const AgePalette palette = age_palette(colours, /*trails=*/true);
  const auto ramps = std::span(palette).first(action_mark);
  const auto tint = [&](std::span<Colour> pixels) {
    for (Colour& pixel : pixels) {
      const auto found = std::ranges::find(ramps, pixel);
      if (found == ramps.end()) continue;
      pixel = found - ramps.begin() >= lit_mark ? colours.cursor : colours.ghost;
    }
  };
  const Point corner = corner_of_shape(shape.size(), as_counted_by(view, cell));
  for (int y = 0; y < shape.size().height; ++y) {
    for (int x = 0; x < shape.size().width; ++x) {
      if (!shape.get(x, y)) continue;
      for_each_row_in(pixels_of({corner.x + x, corner.y + y}, view), picture, tint);
    }
  }
}

void paint_cross(Point cursor, const ThemeColours& colours, Picture& picture) {
  constexpr int nearest = 4;
  constexpr int farthest = 12;
  constexpr int length = farthest - nearest + 1;
  for (const int start : {-farthest, nearest}) {
    fill_box({{cursor.x + start, cursor.y - 1}, {length, 3}}, colours.cursor, picture);
    fill_box({{cursor.x - 1, cursor.y + start}, {3, length}}, colours.cursor, picture);
  }
}

}  // namespace life
