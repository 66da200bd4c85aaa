#include "viewer/opening.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

#include "life/engine.hpp"
#include "life/files.hpp"

namespace life::sim {
namespace {

// Every picture shows the guns and the first two lanes on each side. Larger ones show more.
constexpr Size least_cells_shown{160, 90};
constexpr Size least_board{240, 128};
// By then the guns' gliders have met.
constexpr int warming_generations = 120;

constexpr std::string_view gosper_gun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o";
constexpr std::string_view galaxy = "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o";
constexpr std::string_view pulsar =
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$"
    "2b3o3b3o";
constexpr std::string_view pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo";
constexpr std::string_view queen_bee_shuttle =
    "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo";
// These travel upwards.
constexpr std::string_view lightweight_spaceship = "b3o$o2bo$3bo$3bo$obo";
constexpr std::string_view middleweight_spaceship = "2b3o$bo2bo$4bo$o3bo$4bo$bobo";
constexpr std::string_view heavyweight_spaceship = "2b3o$bo2bo$4bo$o3bo$o3bo$4bo$bobo";
constexpr std::string_view copperhead =
    "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o";

enum class Facing : std::int8_t { as_written = 1, upside_down = -1 };

// Places are counted from the board's middle. Each pattern gets a twin, half a turn round that.
class Composer {
 public:
  explicit Composer(Size size) : board_(size) {}

  // `corner` is where the first cell of the pattern's first row goes.
  void put(std::string_view rle, Point corner, Facing facing = Facing::as_written) {
    put(cells_of(rle), corner, facing);
  }

  // Evenly spaced ships all the way round the torus.
  void lane(std::string_view rle, int column, int spacing, Facing facing) {
    const Board ship = cells_of(rle);
    const int height = board_.size().height;
    const int ships = height / spacing;
    for (int n = 0; n < ships; ++n) put(ship, {column, n * height / ships}, facing);
  }

  [[nodiscard]] Board finish() && { return std::move(board_); }

 private:
  static Board cells_of(std::string_view rle) {
    const Plane plane = read_unbounded({FileKind::rle, fmt::format("{}!", rle)}).world.plane;
    return plane.cut(plane.live_box());
  }

  void put(const Board& pattern, Point corner, Facing facing) {
    const auto [width, height] = board_.size();
    for (int row = 0; row < pattern.size().height; ++row) {
      for (int column = 0; column < pattern.size().width; ++column) {
        if (!pattern.get(column, row)) continue;
        const int x = corner.x + column;
        const int y = corner.y + row * static_cast<int>(facing);
        for (const int way : {1, -1}) {
          board_.set(width / 2 + way * x, (height + height / 2 + way * y) % height, true);
        }
      }
    }
  }

  Board board_;
};

World opening_world(Size size) {
  Composer scene(size);
  // One column apart, their gliders meet and vanish without a trace.
  scene.put(gosper_gun, {4, -33});
  scene.put(gosper_gun, {5, 33}, Facing::upside_down);
  scene.put(pulsar, {-6, -6});
  scene.put(galaxy, {18, -4});
  scene.put(queen_bee_shuttle, {-10, -55});
  scene.put(pentadecathlon, {28, -53});
  scene.put(pentadecathlon, {-37, -53});
  scene.lane(lightweight_spaceship, 55, 15, Facing::as_written);
  scene.lane(copperhead, 66, 25, Facing::upside_down);
  scene.lane(middleweight_spaceship, 86, 20, Facing::as_written);
  scene.lane(heavyweight_spaceship, 101, 25, Facing::upside_down);

  World world{std::move(scene).finish()};
  advance(*make_automatic_engine(1), world, warming_generations);
  world.generation = 0;
  return world;
}

}  // namespace

std::optional<Scene> opening_scene(const Geometry& geometry, SceneSettings settings) {
  const Size board = geometry.board;
  if (board.width < least_board.width || board.height < least_board.height) return std::nullopt;

  const Size picture = geometry.raster.picture_size();
  const unsigned cell_pixels =
      std::min(picture.width / least_cells_shown.width, picture.height / least_cells_shown.height);
  const Zoom zoom = settings.zoom.value_or(Zoom{static_cast<int>(std::bit_width(cell_pixels))});
  settings.zoom = zoom;
  settings.view = view_of_middle(board, picture, zoom);
  // The status line covers more of the picture than the window's label does.
  settings.view->y += 3;
  return Scene{"guns and spaceships", {opening_world(board), std::nullopt, std::nullopt}, settings};
}

}  // namespace life::sim
