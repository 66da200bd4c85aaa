// What the models show: docs/core.md, "Video", the bands of "Schedule", and "life_classic".
#include <gtest/gtest.h>

#include "life/core/classic_model.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

struct Colours {
  Colour live;
  Colour dead;
  Colour outside;
};

constexpr Colours normal{0x7CF0B4, 0x0B101C, 0x2A2F3C};
constexpr Colours plain{0xFFFFFF, 0x000000, 0x000000};

// The contract's sentence, one pixel at a time.
Colour colour_of(const World& world, Point cell, Colours colours) {
  const auto [width, height] = world.board.size();
  if (world.edges == Edges::torus) {
    cell = {(cell.x + 9999 * width) % width, (cell.y + 9999 * height) % height};
  }
  if (cell.x < 0 || cell.x >= width || cell.y < 0 || cell.y >= height) return colours.outside;
  return world.board.get(cell.x, cell.y) ? colours.live : colours.dead;
}

testing::AssertionResult row_shows(const Picture& picture, int y, const World& world, Point view,
                                   Colours colours) {
  for (int x = 0; x < picture.size.width; ++x) {
    const Colour expected = colour_of(world, {view.x + x, view.y + y}, colours);
    if (picture.pixels.at(y * picture.size.width + x) != expected) {
      return testing::AssertionFailure() << "pixel " << x << "," << y << " is wrong";
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult shows(const Picture& picture, const World& world, Point view,
                               Colours colours) {
  for (int y = 0; y < picture.size.height; ++y) {
    if (auto result = row_shows(picture, y, world, view, colours); !result) return result;
  }
  return testing::AssertionSuccess();
}

Command view_command(Op op, std::int64_t value) { return {op, static_cast<std::uint16_t>(value)}; }

class Pictures : public SmallCore {
 protected:
  Pictures() {
    frame({{Op::reseed}});
    frame();
  }
};

TEST_F(Pictures, FollowTheViewTheEdgesAndTheColours) {
  for (const Edges edges : {Edges::torus, Edges::dead}) {
    for (const Point view : {Point{0, 0}, {3, 9}, {-7, -5}, {63, 47}, {-79, 0}, {-32768, 32767}}) {
      frame({edges_command(edges),
             view_command(Op::view_x, view.x),
             view_command(Op::view_y, view.y),
             {Op::plain, 0}});
      EXPECT_TRUE(shows(core.picture(), core.world(), view, normal));
      frame({{Op::plain, 1}});
      EXPECT_TRUE(shows(core.picture(), core.world(), view, plain));
    }
  }
}

TEST_F(Pictures, NameTheCellBehindAPixel) {
  frame({view_command(Op::view_x, -2)});
  EXPECT_EQ(core.source_of(1, 3).cell, (Point{63, 3}));
  frame({edges_command(Edges::dead)});
  EXPECT_EQ(core.source_of(1, 3).cell, std::nullopt);
  EXPECT_EQ(core.source_of(2, 3).cell, (Point{0, 3}));
}

TEST_F(Pictures, HideTheCellsWhileLoadingButNotWhileSaving) {
  frame({edges_command(Edges::dead), {Op::save}});
  EXPECT_TRUE(shows(core.picture(), core.world(), {}, normal));
  core.end_transfer();
  core.offer({});
  frame();
  ASSERT_EQ(frame().activity, Activity::loading);
  EXPECT_TRUE(
      shows(core.picture(), {Board(small_geometry.board), Rule{}, Edges::dead}, {}, normal));
}

TEST_F(Pictures, ShowOneGenerationAtTheTopSpeed) {
  frame({{Op::play}, speed_command({16, 1})});
  EXPECT_EQ(core.world().generation, 16);
  EXPECT_TRUE(shows(core.picture(), core.world(), {}, normal));
}

TEST_F(Pictures, InFastForwardEachBandIsOnePassLater) {
  World world = core.world();
  const Status status = frame({{Op::play}, {Op::fast_forward, 1}});
  for (int y = 0; y < core.picture().size.height; ++y) {
    const std::uint64_t generation = 4 * (4 + y / 5);
    make_reference_engine()->advance(world, generation - world.generation);
    if (y == 0) {
      EXPECT_EQ(status.population, world.board.population());
    }
    EXPECT_EQ(core.source_of(0, y).generation, generation);
    EXPECT_TRUE(row_shows(core.picture(), y, world, {}, normal));
  }
}

TEST(Classic, SeedsStepsPausesAndReseeds) {
  ClassicModel classic(small_geometry.raster);
  const Size size = small_geometry.raster.picture_size();
  const auto expect_frame = [&](const ClassicInputs& inputs, const World& expected) {
    classic.next_frame(inputs);
    EXPECT_TRUE(same_world(expected, classic.world()));
    EXPECT_TRUE(shows(classic.picture(), expected, {}, plain));
  };

  World world{make_soup(size, {3, 100}), Rule{}, Edges::dead};
  expect_frame({.pause = true, .soup = {3, 100}}, world);
  make_reference_engine()->advance(world, 1);
  expect_frame({}, world);
  expect_frame({.pause = true}, world);
  expect_frame({.reseed = true, .pause = true, .soup = {4, 50}},
               {make_soup(size, {4, 50}), Rule{}, Edges::dead});
}

}  // namespace
}  // namespace life::test
