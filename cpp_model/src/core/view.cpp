#include "life/core/view.hpp"

#include <algorithm>
#include <cstdlib>

#include "arithmetic.hpp"
#include "life/plane.hpp"

namespace life {

View View::at_origin(Size picture) {
  return {picture, {picture.width / 2 * places_in_cell, picture.height / 2 * places_in_cell}, {}};
}

Point View::place_at(Point pixel) const {
  return {middle.x + (pixel.x - picture.width / 2) * zoom.step(),
          middle.y + (pixel.y - picture.height / 2) * zoom.step()};
}

Point View::cell_at(Point pixel) const {
  const Point place = place_at(pixel);
  return {divide_down(place.x, places_in_cell), divide_down(place.y, places_in_cell)};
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
