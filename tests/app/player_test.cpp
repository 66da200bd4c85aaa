// The viewer's side of a machine: the order of input, undo, and the other tasks.
#include <atomic>
#include <stdexcept>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "machine/classic_buttons.hpp"
#include "played.hpp"
#include "rtl/engines.hpp"
#include "support/boards.hpp"
#include "viewer/tasks.hpp"

namespace life::test {
namespace {

const sim::Task undo = sim::tasks::travel(sim::History::Direction::undo);
const sim::Task redo = sim::tasks::travel(sim::History::Direction::redo);

World glider() { return world_from_rle(glider_rle, {100, 60}); }

TEST(Player, GivesEveryStepAFrameEvenBehindAReseed) {
  Played played(still_scene(glider()));
  for (const Button button : {Button::reseed, Button::step, Button::step, Button::step}) {
    played.tap(button);
  }
  EXPECT_TRUE(same_world(advanced({make_soup({100, 60}, {2, 128})}, 3), played.world()));
  EXPECT_EQ(played.frame().board.label.name, "soup 2");
}

TEST(Player, UndoesAndRedoesEachKindOfChange) {
  Played played(still_scene(glider()));
  std::vector<World> worlds{glider()};
  played.add({Point{1, 1}, Buttons{Button::draw}, Point{9, 1}, Point{9, 9}, Buttons{}});
  worlds.push_back(played.world());
  played.tap(Button::reseed);  // only asks
  played.tap(Button::reseed);
  worlds.push_back(played.world());
  played.tap(Button::clear);
  worlds.push_back(played.world());
  played.finish(sim::tasks::open([](auto) {
    return still_scene(world_from_rle("3o!", {20, 20}));
  }));
  worlds.push_back(played.world());

  for (const std::string change : {"load", "clear", "new soup", "stroke"}) {
    EXPECT_EQ(played.finish(undo).message, "Undid the " + change);
    worlds.pop_back();
    EXPECT_TRUE(same_world(worlds.back(), played.world())) << change;
  }
  EXPECT_EQ(played.finish(undo).message, "Nothing to undo");
  EXPECT_EQ(played.finish(redo).message, "Redid the stroke");
  EXPECT_EQ(played.world().board.population(), 5 + 17);
}

TEST(Player, TakesNoQuestionForAClearThoughTheBoardIsEmpty) {
  Played played(still_scene({Board({100, 60})}));
  played.add({Point{1, 1}, Buttons{Button::erase}, Buttons{}});
  played.tap(Button::clear);
  played.world();
  EXPECT_EQ(played.frame().board.label.name, "first");
  played.tap(Button::clear);
  played.world();
  EXPECT_EQ(played.frame().board.label.name, "empty board");
}

TEST(Player, APressThatOnlyPansLeavesNothingToSave) {
  Played played(still_scene(glider()));
  played.add({Buttons{Button::grab}, Buttons{Button::grab, Button::draw}, Buttons{}});
  EXPECT_EQ(played.finish(sim::tasks::escape()).kind, sim::Reply::Kind::quit);
  played.click({1, 1});
  EXPECT_THAT(played.finish(sim::tasks::escape()).message, testing::HasSubstr("not saved"));
}

TEST(Player, UndoLeavesTheViewButALaterLoadIsFramed) {
  Played played(still_scene(glider()));
  played.click({1, 1});
  played.finish(undo);
  played.click({7, 3});
  EXPECT_TRUE(played.world().board.get(7, 3));
  played.finish(sim::tasks::open([](auto) {
    return sim::Scene{"second", {glider(), {}, {}}, {}};
  }));
  EXPECT_EQ(to_string(played.frame().status.zoom), "16");
}

TEST(Player, KeepsCountingFramesUntilAQuestionHasClosed) {
  const InScratchFolder folder;
  sim::Player player({software_machine}, still_scene(glider()), [] {});
  for (const Button button : {Button::draw, Button::clear}) {
    player.add(Buttons{button});
    player.add(Buttons{});
  }
  sim::Frame frame;
  int frames = 0;
  EXPECT_TRUE(eventually([&] {
    frames += player.take_frame(frame) ? 1 : 0;
    return frames > 2 * Geometry{}.patience + 2;
  }));
}

TEST(Player, AbandonsAFrameThatWouldTakeHours) {
  constexpr Speed speed{16'000'000, 1};
  std::atomic<std::uint64_t> reached = 0;
  {
    const auto watched_machine = [&](const sim::Heartbeat& heartbeat) {
      return software_machine([&, heartbeat](std::uint64_t now) { heartbeat(reached = now); });
    };
    const sim::Player player({watched_machine},
                             {"glider", {world_from_rle(glider_rle), {}, {}}, {.speed = speed}},
                             [] {});
    ASSERT_TRUE(eventually([&] { return reached > 0; }));
  }
  EXPECT_LT(reached, speed.generations);
}

TEST(Player, HandsTheMachinesErrorToTheWindow) {
  std::atomic<bool> woken = false;
  sim::Player player({[](const sim::Heartbeat&) -> std::unique_ptr<sim::Machine> {
                       throw std::range_error("no");
                     }},
                     still_scene(glider()), [&] { woken = true; });
  ASSERT_TRUE(eventually([&] { return woken.load(); }));
  sim::Frame frame;
  EXPECT_THROW(player.take_frame(frame), std::range_error);
}

// Each side of the drag takes the RTL's pen more than one frame.
TEST(RtlPlayer, DrawsAndUndoesAsTheSoftwareMachineDoes) {
  const Geometry geometry = sim::built_geometry();
  sim::Scene scene = still_scene(world_from_rle(glider_rle, geometry.board));
  scene.settings.core.brush = 4;
  const auto draw = [](Played& played) {
    played.add({Point{20, 20}, Buttons{Button::draw}, Point{20, 190}, Point{110, 190},
                Point{110, 20}, Buttons{}, Point{400, 400}, Buttons{Button::draw}, Buttons{}});
    played.finish(undo);
    return played.world();
  };
  Played software(scene);
  Played rtl(scene, rtl_setup("rtl"));
  const World drawn = draw(software);
  EXPECT_EQ(drawn.board.population(), 5 + 16 * (170 + 90 + 170 + 16));
  EXPECT_TRUE(same_world(drawn, draw(rtl)));
  EXPECT_TRUE(software.frame().picture == rtl.frame().picture);
}

TEST(RtlPlayer, TheClassicCoreHasItsThreeButtons) {
  const Size board = Raster{}.picture_size();
  const auto classic = [](sim::Heartbeat heartbeat) {
    return sim::with_classic_buttons(
        sim::make_classic_machine({.trace = {}, .heartbeat = std::move(heartbeat), .memory = {}}));
  };
  Played played({"soup 7", {World{Board(board), {}, Edges::dead}, {}, Soup{7}}, {.playing = false}},
                {.make = classic, .classic = true});
  for (const Button button : {Button::draw, Button::reseed, Button::step}) played.tap(button);
  EXPECT_TRUE(same_world(advanced({make_soup(board, {8}), {}, Edges::dead}, 1), played.world()));
  played.tap(Button::play);
  EXPECT_EQ(played.finish(undo).kind, sim::Reply::Kind::refused);
  EXPECT_EQ(played.frame().status.mode, Mode::playing);
  EXPECT_EQ(played.frame().board.label.name, "soup 8");
}

}  // namespace
}  // namespace life::test
