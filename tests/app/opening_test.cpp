// The scene that the window opens on.
#include "viewer/opening.hpp"

#include "life/core/text_box.hpp"
#include "life/engine.hpp"
#include "life_test.hpp"
#include "machine/video_modes.hpp"

namespace life::test {
namespace {

constexpr int period = 120;  // of all that stays in one place

Board middle_of(const World& world) {
  const Size size = world.board.size();
  return Plane(world.board, {}).cut({{size.width / 2 - 52, size.height / 2 - 60}, {105, 121}});
}

TEST(Opening, RunsForEverWithoutACrash) {
  for (const Size board : {default_board_size, xl_default_size, Size{256, 240}, Size{240, 128}}) {
    const World first =
        std::get<World>(sim::opening_scene({.board = board}, {}).value().start.world);
    EXPECT_EQ(first.generation, 0);
    World world = first;
    // By then the slowest ships have been all the way round.
    advance(*make_automatic_engine(1), world, 100 * period);
    EXPECT_EQ(world.board.population(), first.board.population()) << to_string(board);
    EXPECT_TRUE(middle_of(world) == middle_of(first)) << to_string(board);
  }
  EXPECT_FALSE(sim::opening_scene({.board = {239, 128}}, {}));
}

TEST(Opening, ShowsAllFourGunsClearOfTheTextInEveryMode) {
  for (const auto& mode : sim::video_modes) {
    const Size picture = mode.raster.picture_size();
    const sim::SceneSettings settings =
        sim::opening_scene({.raster = mode.raster}, {}).value().settings;
    const int zoom = settings.zoom.value().cell_pixels();
    const Point view = settings.view.value();
    const TextLayout text = text_layout(picture);
    EXPECT_GE(zoom * 160, picture.width * 2 / 3) << mode.name;
    EXPECT_GE((1100 - 74 - view.x) * zoom, 0) << mode.name;
    EXPECT_GE((562 - 33 - view.y) * zoom, picture.height / 20 + text.character.height) << mode.name;
    EXPECT_LE((562 + 34 - view.y) * zoom, text.status_line.corner.y) << mode.name;
  }
}

}  // namespace
}  // namespace life::test
