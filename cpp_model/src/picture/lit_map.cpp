#include "picture/lit_map.hpp"

namespace life {

LitMap::LitMap(const World& world, const View& view)
    : view_(view), board_(world.board.size()), edges_(world.edges) {
  const std::int64_t last_row = view.cell_at({0, view.picture.height - 1}).y;
  CellLine line;
  for (std::int64_t row = view.cell_at({0, 0}).y; row <= last_row; row += view.zoom.pixel_cells()) {
    line.read(world, view, row);
    lines_.push_back(line);
  }
}

const CellLine& LitMap::line_at(std::int64_t cell_row) const {
  return lines_[(cell_row - view_.cell_at({0, 0}).y) / view_.zoom.pixel_cells()];
}

}  // namespace life
