#include "interaction/shape.hpp"

#include <array>
#include <string_view>

#include "files/rle_cells.hpp"
#include "life/core/view.hpp"

namespace life {
namespace {

// In the order of Tool, after the brush.
constexpr auto stamps = std::to_array<std::string_view>({
    "bo$2bo$3o",
    "o2bo$4bo$o3bo$b4o",
    "b2o$2o$bo",
    "bo$3bo$2o2b3o",
    ("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
     "11bo3bo$12b2o"),
});

Board shape_of_rle(std::string_view rle) {
  const auto cells = [&](CellSink& sink) {
    send_rle_cells(read_text_header(rle), /*states=*/2, Room(default_board_size), sink);
  };
  const Point end = survey_cells(cells).extent.end;
  return store_on_board(cells, {static_cast<int>(end.x), static_cast<int>(end.y)}, {});
}

Board square(int side) {
  Board shape({side, side});
  for (int y = 0; y < side; ++y) shape.set_run(0, y, side);
  return shape;
}

Board mirrored(const Board& shape) {
  const auto [width, height] = shape.size();
  Board result(shape.size());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) result.set(width - 1 - x, y, shape.get(x, y));
  }
  return result;
}

Board turned_clockwise(const Board& shape) {
  const auto [width, height] = shape.size();
  Board result({height, width});
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) result.set(height - 1 - y, x, shape.get(x, y));
  }
  return result;
}

}  // namespace

Board shape_of_tool(Tool tool, const Settings& settings) {
  if (tool == Tool::brush) return square(brush_side(settings));
  Board shape = shape_of_rle(stamps.at(static_cast<std::size_t>(tool) - 1));
  if (settings.mirror) shape = mirrored(shape);
  for (int turn = 0; turn < settings.turn; ++turn) shape = turned_clockwise(shape);
  return shape;
}

std::vector<Point> cells_of_showpiece(int number, std::optional<Size> board) {
  const Board shape = shape_of_rle(showpiece_rows.at(number - 1).cells);
  const Size size = board.value_or(Size{});
  const Point corner = corner_of_shape(shape.size(), {size.width / 2, size.height / 2});
  std::vector<Point> cells;
  for (int y = 0; y < shape.size().height; ++y) {
    for (int x = 0; x < shape.size().width; ++x) {
      const auto cell = cell_on_board({corner.x + x, corner.y + y}, board, Edges::dead);
      if (cell && shape.get(x, y)) cells.push_back(*cell);
    }
  }
  return cells;
}

}  // namespace life
