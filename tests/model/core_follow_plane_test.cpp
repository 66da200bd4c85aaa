// docs/spec/interaction.md, "Following on the plane".
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "model/engine_wrapper.hpp"
#include "model/refusal.hpp"
#include "model/small_core.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

class SurveyCounter final : public EngineWrapper {
 public:
  SurveyCounter() : EngineWrapper(make_engine("sparse", 1)) {}
  [[nodiscard]] AnyWorld save() const override {
    ++surveys;
    return EngineWrapper::save();
  }

  mutable std::atomic<int> surveys = 0;
};

// The picture is 480x270, with a framed height of 168 and 5 cells of room.
class OnThePlane : public SmallCore {
 protected:
  OnThePlane() {
    core =
        CoreModel({8, 8}, std::unique_ptr<Engine>(engine), {}, {{4, 4, 12, 480}, {2, 3, 18, 270}});
  }

  static UnboundedWorld example(const std::string& name) {
    return read_unbounded(rle(read_file(LIFE_EXAMPLES_DIR "/" + name + ".rle"))).world;
  }
  // Each with its top left cell at that place.
  static UnboundedWorld world_of(const std::vector<std::pair<Point, std::string>>& parts) {
    std::vector<CellWord> words;
    for (const auto& [corner, text] : parts) {
      for (const Point cell : shape_of(world_from_rle(text, {100, 100}).board)) {
        words.push_back(
            {static_cast<int>(corner.x + cell.x), static_cast<int>(corner.y + cell.y), 1});
      }
    }
    return {Plane(std::move(words))};
  }

  // Gives the view as it was framed.
  View play(UnboundedWorld world, std::uint32_t speed, bool follows = true) {
    core.replace_world(std::move(world));
    frame({follow_command(follows), play_command(), speed_command({speed, 1})});
    return view();
  }

  [[nodiscard]] View view() const { return core.interaction().view; }
  Box live_box() { return std::get<UnboundedWorld>(core.snapshot().get()).plane.live_box(); }
  [[nodiscard]] bool shows(Box cells) const {
    const Point first = cell_at({0, 0});
    const Point end = cell_at({480, 270});
    return cells.corner.x >= first.x && cells.corner.x + cells.size.width <= end.x &&
           cells.corner.y >= first.y && cells.corner.y + cells.size.height <= end.y;
  }

  const std::string south_east = "bo$2bo$3o!";
  const std::string north_west = "3o$o$bo!";
  const std::string eastwards = "o2bo$4bo$o3bo$b4o!";
  const std::string block = "2o$2o!";
  SurveyCounter* engine = new SurveyCounter;
};

TEST_F(OnThePlane, AGunStaysAsItWasFramed) {
  for (const std::uint32_t speed : {1, 7, 500}) {
    const View framed = play(example("gosper-gun"), speed);
    frames(speed == 500 ? 30 : 200);
    EXPECT_EQ(view(), framed) << speed;
  }
}

TEST_F(OnThePlane, FitTakesInTheStreamButFollowingDoesNot) {
  play(example("gosper-gun"), 100, /*follows=*/false);
  frames(20);
  frame({pause_command()});
  EXPECT_EQ(tap({Button::fit}).zoom, Zoom{-1}) << "about 500 cells each way";
  EXPECT_TRUE(shows(live_box()));

  tap({Button::follow});
  while (!core.is_up_to_date()) frame();
  EXPECT_EQ(view().zoom, zoom(8));
  EXPECT_TRUE(shows(example("gosper-gun").plane.live_box()));
}

TEST_F(OnThePlane, AStepBackKeepsToTheGun) {
  const View framed = play(example("gosper-gun"), 100);
  frames(10);
  AnyWorld earlier = core.snapshot().get();
  frames(10);
  core.replace_world(std::move(earlier), /*restoring=*/true);
  EXPECT_TRUE(frames(10).settings.follow);
  EXPECT_EQ(view(), framed);
}

TEST_F(OnThePlane, AnUndoToOtherCellsIsFollowed) {
  play(world_of({{{0, 0}, block}}), 1);
  core.replace_world(world_of({{{500, 0}, block}, {{600, 50}, block}}), /*restoring=*/true);
  frame({pause_command()});
  while (!core.is_up_to_date()) frame();
  EXPECT_TRUE(shows(live_box()));
}

TEST_F(OnThePlane, LargerShipsAndDenseStreamsEscapeToo) {
  std::vector<std::pair<Point, std::string>> parts{
      {{0, 0}, block}, {{0, -40}, read_file(LIFE_EXAMPLES_DIR "/copperhead.rle")}};
  for (int i = 0; i < 100; ++i) parts.push_back({{40 + 4 * i, 40 + 4 * i}, south_east});
  play(world_of(parts), 1, /*follows=*/false);
  frame({pause_command(), follow_command(true)});
  while (!core.is_up_to_date()) frame();
  EXPECT_EQ(view().zoom, zoom(16));
  EXPECT_TRUE(shows({{0, 0}, {2, 2}}));
}

// Their ash is 109x51 and 215x168 cells.
TEST_F(OnThePlane, AMethuselahIsFramedOnItsAsh) {
  for (const auto& [name, fitting] : {std::pair{"r-pentomino", zoom(2)}, {"acorn", zoom(0)}}) {
    play(example(name), 40);
    frames(200);
    EXPECT_EQ(view().zoom, fitting) << name;
    EXPECT_TRUE(shows({{0, 0}, {1, 1}})) << name;
    EXPECT_GT(live_box().size.width, 3000);
  }
}

TEST_F(OnThePlane, ShipsWithNothingElseStayInView) {
  for (const UnboundedWorld& ships :
       {example("glider"), example("copperhead"),
        world_of({{{0, 0}, eastwards}, {{-30, 9}, eastwards}, {{25, 20}, eastwards}}),
        world_of({{{0, 0}, north_west}, {{9, 9}, south_east}})}) {
    play(ships, 1);
    for (int i = 0; i < 30; ++i) {
      frames(10);
      ASSERT_TRUE(shows(live_box())) << i;
    }
  }
}

TEST_F(OnThePlane, AFastShipIsKeptInViewAndZoomedInOnAtAPause) {
  const View framed = play(example("glider"), 1000);
  frames(30);
  EXPECT_TRUE(shows(live_box()));
  frame({pause_command()});
  while (!core.is_up_to_date()) frame();
  EXPECT_EQ(view().zoom, framed.zoom);
  EXPECT_TRUE(shows(live_box()));
}

TEST_F(OnThePlane, APufferStaysInViewWithItsTrail) {
  play(example("puffer-train"), 4);
  for (int i = 0; i < 20; ++i) {
    frames(20);
    ASSERT_TRUE(shows(live_box())) << i;
  }
}

// The 40,000 cells of the gliders put surveys off for 20 frames.
TEST_F(OnThePlane, APufferStaysInViewBetweenSurveys) {
  std::vector<CellWord> words;
  const auto add = [&](const UnboundedWorld& part, int x, int y) {
    for (const CellWord& word : part.plane.words())
      words.push_back({word.x + x, word.y + y, word.cells});
  };
  add(example("puffer-train"), 0, 0);
  const UnboundedWorld ship = world_of({{{0, 0}, north_west}});
  for (int i = 0; i < 8000; ++i) add(ship, -500 - i % 100 * 8, -500 - i / 100 * 8);
  play({Plane(words)}, 16, /*follows=*/false);
  frame({pause_command(), follow_command(true)});
  while (!core.is_up_to_date()) frame();
  frame({play_command()});
  for (int i = 0; i < 60; ++i) {
    // The view goes by the frame before, and may lag by 32 strides.
    const auto head = static_cast<std::int64_t>(core.status().generation / 2);
    frame();
    ASSERT_GE(cell_at({480 + 64, 0}).x, head) << i;
  }
}

TEST_F(OnThePlane, AShipThatComesCloserCounts) {
  play(world_of({{{0, 0}, south_east}, {{100, 60}, block}, {{700, 700}, south_east}}), 1, false);
  frame({pause_command(), follow_command(true)});
  while (!core.is_up_to_date()) frame();
  EXPECT_EQ(view().zoom, zoom(2));
  EXPECT_TRUE(shows({{0, 0}, {102, 62}}));
}

TEST_F(OnThePlane, WhatDwindlesIsZoomedInOn) {
  ASSERT_EQ(play(world_of({{{0, 0}, block}, {{300, 100}, "o!"}}), 1).zoom, zoom(1));
  EXPECT_EQ(frames(140).zoom, zoom(16));
}

// 20,000 cells in blocks, which a glider leaves.
TEST_F(OnThePlane, ALargePatternStaysPutAndIsSeldomSurveyed) {
  std::vector<CellWord> words(10'000);
  for (int i = 0; i < 10'000; ++i) words[i] = {i / 2 % 100 * 10, i / 200 * 10 + i % 2, 0b11};
  const UnboundedWorld ship = world_of({{{1000, 500}, south_east}});
  ship.plane.for_each_word([&](const CellWord& word) { words.push_back(word); });
  const View framed = play({Plane(words)}, 4);
  frames(200);
  EXPECT_LE(engine->surveys, 20);
  EXPECT_EQ(view(), framed);
}

}  // namespace
}  // namespace life::test
