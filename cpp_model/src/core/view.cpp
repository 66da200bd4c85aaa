#include "life/core/view.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "arithmetic.hpp"
#include "life/plane.hpp"

namespace life {
namespace {

std::int64_t within_reach(__int128_t coordinate) {
  return std::clamp<__int128_t>(coordinate, -max_view_coordinate, max_view_coordinate);
}

}  // namespace

View View::at_origin(Size picture) {
  return {picture, {picture.width / 2 * places_in_cell, picture.height / 2 * places_in_cell}, {}};
}

Place View::place_at(Point pixel) const {
  const __int128_t step = zoom.step();
  return {middle.x + (pixel.x - picture.width / 2) * step,
          middle.y + (pixel.y - picture.height / 2) * step};
}

Point View::cell_at(Point pixel) const {
  const auto [x, y] = place_at(pixel);
  return {within_reach(divide_down(x, places_in_cell)),
          within_reach(divide_down(y, places_in_cell))};
}

Point View::first_pixel_from(Point cell) const {
  const auto pixels = [&](__int128_t to, __int128_t from) {
    // Rounds up. A division of 128 bits would be slow.
    return within_reach(
        -((from - to * places_in_cell) >> std::countr_zero<std::uint64_t>(zoom.step())));
  };
  const auto [left, top] = place_at({0, 0});
  return {pixels(cell.x, left), pixels(cell.y, top)};
}

std::optional<Point> cell_on_board(Point cell, std::optional<Size> board, Edges edges) {
  if (!board) {
    if (std::max(std::abs(cell.x), std::abs(cell.y)) > max_plane_coordinate) return std::nullopt;
    return cell;
  }
  const Point wrapped{wrap(cell.x, board->width), wrap(cell.y, board->height)};
  if (edges != Edges::torus && wrapped != cell) return std::nullopt;
  return wrapped;
}

}  // namespace life
