// The parts of the viewer that need no window.
#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <stdexcept>

#include "life/engine.hpp"
#include "life_test.hpp"
#include "machine/software_machine.hpp"
#include "support/boards.hpp"
#include "viewer/controls.hpp"
#include "viewer/player.hpp"
#include "viewer/shrink.hpp"

namespace life::test {
namespace {

using sim::Action;

sim::Scene glider_scene(sim::Settings settings, Edges edges = Edges::torus) {
  return {"glider", {world_from_rle(glider_rle, {100, 60}, edges), {}, {}}, settings};
}

sim::Controls controls_for(const sim::Scene& scene) { return {scene, {1920, 1080}, {}}; }

std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat) {
  return sim::make_software_machine(make_reference_engine(), {std::move(heartbeat), {}});
}

TEST(Shrink, KeepsALoneCellWhereverItIs) {
  constexpr Size size{23, 13};
  for (const Size smaller : {Size{22, 12}, Size{12, 7}, Size{5, 3}, Size{1, 1}}) {
    for (int place = 0; place < size.width * size.height; ++place) {
      Picture picture{size, std::vector<Colour>(size.width * size.height, 0x0B101C)};
      picture.pixels[place] = 0x7CF0B4;
      const std::vector<Colour> pixels = sim::shrink(picture, smaller).pixels;
      ASSERT_EQ(std::count(pixels.begin(), pixels.end(), 0x7CF0B4), 1) << place;
      const int at = std::find(pixels.begin(), pixels.end(), 0x7CF0B4) - pixels.begin();
      const int x = place % size.width * smaller.width / size.width;
      const int y = place / size.width * smaller.height / size.height;
      ASSERT_LE(std::abs(at % smaller.width - x), 1) << place;
      ASSERT_LE(std::abs(at / smaller.width - y), 1) << place;
    }
  }
}

TEST(Controls, SpeedGoesByPowersOfTwoBetweenItsLimits) {
  sim::Scene scene = glider_scene({.speed = {3, 10}});
  scene.top_speed = 4;
  sim::Controls controls = controls_for(scene);
  const auto press = [&](Action action, int times) {
    for (int i = 0; i < times; ++i) EXPECT_FALSE(controls.respond(action, false).commands.empty());
    return controls.settings().speed;
  };
  EXPECT_EQ(press(Action::faster, 1), (Speed{1, 2}));
  EXPECT_EQ(press(Action::faster, 9), (Speed{4, 1}));
  EXPECT_EQ(press(Action::slower, 1), (Speed{2, 1}));
  EXPECT_EQ(press(Action::slower, 20), (Speed{1, 64}));
}

TEST(Controls, PanningWrapsOnATorusAndStopsAtDeadEdges) {
  constexpr Point centred{50 - 960, 30 - 540};
  for (const Edges edges : {Edges::torus, Edges::dead}) {
    sim::Controls controls = controls_for(glider_scene({.view = centred}, edges));
    EXPECT_EQ(controls.respond(Action::pan_down, false).message, "View -910,-494");
    EXPECT_EQ(controls.respond(Action::pan_right, true).message,
              edges == Edges::torus ? "View -882,-494" : "View -861,-494");
    EXPECT_EQ(controls.respond(Action::centre, false).message, "View -910,-510");
  }
}

TEST(Player, GivesEveryStepAFrameEvenBehindAReseed) {
  const sim::Scene scene = glider_scene({.playing = false});
  sim::Controls controls = controls_for(scene);
  sim::Player player(software_machine, [] {});
  player.request({scene.start, sim::to_commands(scene.settings), scene.name});
  for (const Action action : {Action::reseed, Action::step, Action::step, Action::step}) {
    player.request({std::nullopt, controls.respond(action, false).commands, std::nullopt});
  }

  sim::Frame frame;
  std::vector<std::uint64_t> generations;
  ASSERT_TRUE(eventually([&] {
    if (player.take_frame(frame) && frame.status.generation > 0) {
      generations.push_back(frame.status.generation);
    }
    return frame.status.generation >= 3;
  }));
  EXPECT_THAT(generations, testing::ElementsAre(1, 2, 3));
  EXPECT_EQ(frame.status.mode, Mode::paused);
  EXPECT_EQ(frame.status.population,
            advanced({make_soup({100, 60}, {2, 128})}, 3).board.population());
}

TEST(Player, AbandonsAFrameThatWouldTakeHours) {
  constexpr Speed speed{16'000'000, 1};
  std::atomic<std::uint64_t> reached = 0;
  {
    sim::Player player(
        [&](const sim::Heartbeat& heartbeat) {
          return software_machine([&, heartbeat](std::uint64_t now) { heartbeat(reached = now); });
        },
        [] {});
    player.request({sim::Start{world_from_rle(glider_rle), {}, {}},
                    sim::to_commands({.speed = speed}), "glider"});
    ASSERT_TRUE(eventually([&] { return reached > 0; }));
  }
  EXPECT_LT(reached, speed.generations);
}

TEST(Player, HandsTheMachinesErrorToTheWindow) {
  std::atomic<bool> woken = false;
  sim::Player player(
      [](const sim::Heartbeat&) -> std::unique_ptr<sim::Machine> { throw std::range_error("no"); },
      [&] { woken = true; });
  ASSERT_TRUE(eventually([&] { return woken.load(); }));
  sim::Frame frame;
  EXPECT_THROW(player.take_frame(frame), std::range_error);
}

}  // namespace
}  // namespace life::test
