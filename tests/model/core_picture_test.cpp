// What the models show: docs/spec/picture.md, the bands of docs/spec/core.md's "Schedule", and
// "life_classic".
#include <gtest/gtest.h>

#include <random>

#include "life/core/classic_model.hpp"
#include "model/pixel_oracle.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

class Pictures : public SmallCore {
 protected:
  Pictures() {
    frame({{Op::reseed}, status_line_command(false)});
    frame();
  }
};

// Random settings for the core, and the same for the oracle. Ages have their own tests.
class RandomScenes {
 public:
  Scene send_to(CoreModel& core, Size board, Size picture) {
    Scene scene;
    scene.zoom_code = below(8);
    scene.plain = below(4) == 0;
    scene.theme = below(6);
    scene.borders = below(3) != 0;
    scene.cursor = {below(picture.width), below(picture.height)};
    scene.brush_side = 1 << below(5);
    scene.framed = below(2) == 0;
    const Point cell{near_an_edge(board.width), near_an_edge(board.height)};
    const Point drag{below(picture.width), below(picture.height)};
    for (const Command command :
         {zoom_command({scene.zoom_code}), plain_command(scene.plain),
          theme_command(static_cast<Theme>(scene.theme)), borders_command(scene.borders),
          brush_command(std::countr_zero(static_cast<unsigned>(scene.brush_side))),
          edges_command(static_cast<Edges>(below(3))), view_x_command(cell.x),
          view_y_command(cell.y), framed_command(scene.framed), trails_command(false),
          pointer_command(drag), step_command()}) {
      core.send(command);
    }
    // Dragging puts the view between cells.
    const bool drags = below(2) == 0;
    core.send(buttons_command(drags ? Buttons{Button::grab} : Buttons{}));
    core.next_frame();
    core.send(pointer_command(*scene.cursor));
    core.next_frame();
    core.send(buttons_command({}));
    scene.origin = drags ? narrowed(core.interaction().view.place_at({0, 0}))
                         : Point{64 * cell.x, 64 * cell.y};
    return scene;
  }

 private:
  int below(int limit) { return static_cast<int>(random_() % limit); }
  int near_an_edge(int side) { return below(2) * side + below(24) - 20; }

  std::mt19937 random_{1};
};

TEST(RandomPictures, FollowTheContractAtEveryZoom) {
  RandomScenes scenes;
  for (const Size board : {Size{8, 9}, {200, 13}, {129, 67}}) {
    for (const char* rule : {"B3/S23", "B0123/S0124"}) {
      CoreModel core({board, 1, 1, {{4, 4, 500, 139}, {2, 3, 200, 45}}});
      for (const Command command :
           {reseed_command(), rule_command(parse_rule(rule).rule), status_line_command(false)}) {
        core.send(command);
      }
      core.next_frame();
      for (int i = 0; i < 100; ++i) {
        const Scene scene = scenes.send_to(core, board, core.picture().size);
        ASSERT_TRUE(shows(core.picture(), core.world(), scene))
            << to_string(board) << ", " << rule << ", scene " << i;
        if (i % 4 == 3) {
          core.send(reseed_command());
          core.next_frame();
        }
      }
    }
  }
}

TEST_F(Pictures, ReachTheFarthestViews) {
  frame({view_x_command(-32768), view_y_command(32767), zoom_command(zoom(0))});
  const Scene scene{.origin = {-32768 * 64, 32767 * 64}, .zoom_code = 0};
  EXPECT_TRUE(shows(core.picture(), core.world(), scene));
  frame({edges_command(Edges::dead)});
  EXPECT_EQ(core.picture().pixels, std::vector<Colour>(80 * 44, 0x2A2F3C));
}

TEST_F(Pictures, ShowAStampAsAGhostOnceOnly) {
  // The picture is wider than the torus, so column 4 also shows at pixel 68.
  frame({clear_command(), tool_command(Tool::glider), pointer_command({4, 20})});
  std::vector<Point> ghost;
  for (int i = 0; i < 80 * 44; ++i) {
    if (core.picture().pixels[i] == 0x6B4F2A) ghost.push_back({i % 80, i / 80});
  }
  EXPECT_EQ(ghost, (std::vector<Point>{{4, 19}, {5, 20}, {3, 21}, {4, 21}, {5, 21}}));
}

TEST_F(Pictures, ShowAFramedTorusOnce) {
  const auto inside = [&] {
    Board pixels(core.picture().size);
    for (int i = 0; i < 80 * 44; ++i)
      pixels.set(i % 80, i / 80, core.picture().pixels[i] != 0x2A2F3C);
    return pixels.live_box();
  };
  frame({view_x_command(1000), framed_command(true)});
  EXPECT_EQ(inside(), (Box{{8, 0}, {64, 44}}));
  frame({zoom_command(zoom(0))});
  EXPECT_EQ(inside(), (Box{{24, 10}, {32, 24}}));
  frame({view_y_command(0)});
  EXPECT_EQ(inside(), (Box{{0, 0}, {80, 44}}));
}

TEST_F(Pictures, NeverStrobe) {
  const std::vector<Colour> all_dead(80 * 44, 0x0B101C);
  frame({clear_command(), rule_command(parse_rule("B0/S").rule)});
  EXPECT_EQ(frame({step_command()}).population, 0);
  EXPECT_EQ(core.picture().pixels, all_dead);
  frame({plain_command(true)});
  EXPECT_EQ(core.picture().pixels, std::vector<Colour>(80 * 44, 0));
  frame({plain_command(false), play_command(), fast_forward_command(true)});
  EXPECT_EQ(core.picture().pixels, all_dead) << "though the bands alternate";
  ASSERT_EQ(core.world().generation % 2, 0);
  frame({step_command()});
  frame({reseed_command()});
  EXPECT_EQ(core.picture().pixels, all_dead) << "while seeding";
}

TEST_F(Pictures, NameTheCellBehindAPixel) {
  frame({view_x_command(-2)});
  EXPECT_EQ(core.source_of(1, 3).cell, (Point{63, 3}));
  frame({edges_command(Edges::dead)});
  EXPECT_EQ(core.source_of(1, 3).cell, std::nullopt);
  EXPECT_EQ(core.source_of(2, 3).cell, (Point{0, 3}));
}

TEST_F(Pictures, HideTheCellsWhileLoadingButNotWhileSaving) {
  frame({edges_command(Edges::dead), {Op::save}});
  EXPECT_TRUE(shows(core.picture(), core.world(), {}));
  core.end_transfer();
  core.offer({});
  frame();
  ASSERT_EQ(frame().activity, Activity::loading);
  EXPECT_TRUE(shows(core.picture(), {Board(small_geometry.board), Rule{}, Edges::dead}, {}));
}

TEST_F(Pictures, ShowOneGenerationAtTheTopSpeed) {
  frame({{Op::play}, speed_command({16, 1})});
  EXPECT_EQ(core.world().generation, 16);
  EXPECT_TRUE(shows(core.picture(), core.world(), {}));
}

TEST_F(Pictures, InFastForwardEachBandIsOnePassLater) {
  World world = core.world();
  const Status status = frame({{Op::play}, {Op::fast_forward, 1}});
  for (int y = 0; y < core.picture().size.height; ++y) {
    const std::uint64_t generation = 4 * (4 + y / 5);
    advance(*make_reference_engine(), world, generation - world.generation);
    if (y == 0) {
      EXPECT_EQ(status.population, world.board.population());
    }
    EXPECT_EQ(core.source_of(0, y).generation, generation);
    EXPECT_TRUE(row_shows(core.picture(), y, world, {}));
  }
}

TEST(Classic, SeedsStepsPausesAndReseeds) {
  ClassicModel classic(small_geometry.raster);
  const Size size = small_geometry.raster.picture_size();
  const auto expect_frame = [&](const ClassicInputs& inputs, const World& expected) {
    classic.next_frame(inputs);
    EXPECT_TRUE(same_world(expected, classic.world()));
    EXPECT_TRUE(shows(classic.picture(), expected, {.plain = true}));
  };

  World world{make_soup(size, {3, 100}), Rule{}, Edges::dead};
  expect_frame({.pause = true, .soup = {3, 100}}, world);
  advance(*make_reference_engine(), world, 1);
  expect_frame({}, world);
  expect_frame({.pause = true}, world);
  expect_frame({.reseed = true, .pause = true, .soup = {4, 50}},
               {make_soup(size, {4, 50}), Rule{}, Edges::dead});
}

}  // namespace
}  // namespace life::test
