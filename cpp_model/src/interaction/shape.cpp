#include "interaction/shape.hpp"

#include <array>
#include <string_view>

#include "files/rle_cells.hpp"

namespace life {
namespace {

struct Stamp {
  Size size;
  std::string_view rle;
};

// In the order of Tool, after the brush.
constexpr auto stamps = std::to_array<Stamp>({
    {{3, 3}, "bo$2bo$3o"},
    {{5, 4}, "o2bo$4bo$o3bo$b4o"},
    {{3, 3}, "b2o$2o$bo"},
    {{7, 3}, "bo$3bo$2o2b3o"},
    {{36, 9},
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
     "11bo3bo$12b2o"},
});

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
  const Stamp& stamp = stamps.at(static_cast<std::size_t>(tool) - 1);
  const auto cells = [&](CellSink& sink) {
    send_rle_cells(read_text_header(stamp.rle), /*states=*/2, Room(stamp.size), sink);
  };
  Board shape = store_on_board(cells, stamp.size, {});
  if (settings.mirror) shape = mirrored(shape);
  for (int turn = 0; turn < settings.turn; ++turn) shape = turned_clockwise(shape);
  return shape;
}

}  // namespace life
