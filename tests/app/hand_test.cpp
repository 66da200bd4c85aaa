// Selecting and pasting, with no window.
#include "life_test.hpp"
#include "played.hpp"
#include "support/boards.hpp"
#include "viewer/clipboard.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Cells = std::vector<Point>;

World world_with(const Cells& cells, Edges edges = Edges::torus, Size size = {100, 60}) {
  World world{Board(size), parse_rule("B36/S23").rule, edges, 7};
  for (const auto [x, y] : cells) world.board.set(x, y, true);
  return world;
}

class Hand : public testing::Test {
 protected:
  Cells cells() { return live_cells(played_.world().board); }

  // An L, with a lone cell to its right.
  const World first_ = world_with({{10, 10}, {10, 11}, {14, 11}, {10, 12}, {11, 12}}, Edges::dead);
  Played played_{still_scene(first_), prompt_machine()};
};

TEST_F(Hand, MovesTurnsMirrorsAndDeletesASelectionAndUndoesEach) {
  played_.select({11, 12}, {10, 10});
  EXPECT_THAT(played_.said(), HasSubstr("Selected 2x3"));
  EXPECT_FALSE(played_.frame().board.label.has_unsaved_drawing);
  std::vector<World> worlds{first_};
  const auto expect = [&](const Cells& wanted) {
    worlds.push_back(world_with(wanted, Edges::dead));
    EXPECT_TRUE(same_world(worlds.back(), played_.world())) << worlds.size();
  };
  played_.drag({11, 11}, {21, 31});
  expect({{14, 11}, {20, 30}, {20, 31}, {20, 32}, {21, 32}});
  played_.tap(Button::turn);
  expect({{14, 11}, {20, 30}, {21, 30}, {22, 30}, {20, 31}});
  played_.tap(Button::mirror);
  expect({{14, 11}, {20, 30}, {21, 30}, {22, 30}, {22, 31}});
  played_.tap(Button::clear);
  expect({{14, 11}});
  EXPECT_TRUE(played_.frame().board.label.has_unsaved_drawing);
  EXPECT_EQ(played_.frame().status.settings, Settings{});

  for (const std::string change : {"deletion", "mirroring", "turn", "move"}) {
    EXPECT_EQ(played_.undo().message, "Undid the " + change);
    worlds.pop_back();
    EXPECT_TRUE(same_world(worlds.back(), played_.world())) << change;
  }
  EXPECT_EQ(played_.frame().marks.value_or(sim::Marks{}).box, (Box{{10, 10}, {2, 3}}));
}

TEST_F(Hand, NudgesAndTurnsOverOtherCellsAndLeavesThemThere) {
  played_.select({10, 10}, {11, 12});
  for (int nudge = 0; nudge < 7; ++nudge) {
    played_.tap(Button::pan_right);
    played_.world();
  }
  EXPECT_THAT(cells(), ElementsAre(Point{17, 10}, Point{14, 11}, Point{17, 11}, Point{17, 12},
                                   Point{18, 12}));
  played_.undo();
  EXPECT_TRUE(same_world(first_, played_.world()));

  played_.select({8, 8}, {13, 19});
  for (int turn = 0; turn < 4; ++turn) played_.tap(Button::turn);
  played_.add({Buttons{Button::turn}, Buttons{}, Buttons{Button::turn, Button::fast}, Buttons{}});
  EXPECT_TRUE(same_world(first_, played_.world()));
}

TEST_F(Hand, AHeldArrowRepeatsUntilTheEdgeStopsIt) {
  played_.select({9, 9}, {11, 12});
  played_.add({Buttons{Button::pan_left}});
  EXPECT_TRUE(
      eventually([&] { return played_.said().find("would not fit") != std::string::npos; }));
  EXPECT_THAT(cells(),
              ElementsAre(Point{0, 10}, Point{0, 11}, Point{14, 11}, Point{0, 12}, Point{1, 12}));
}

TEST_F(Hand, AClickBesideTheSelectionOnlyLetsGoOfIt) {
  played_.select({10, 10}, {11, 12});
  played_.click({50, 50});
  EXPECT_TRUE(same_world(first_, played_.world()));
  EXPECT_FALSE(played_.frame().marks);
  played_.tap(Button::turn);
  played_.world();
  EXPECT_EQ(played_.frame().status.settings.turn, 1);  // it is the stamp's key again
}

TEST_F(Hand, CutsAndPutsDownAsOftenAsWanted) {
  EXPECT_EQ(played_.finish(sim::tasks::cut()).kind, sim::Reply::Kind::refused);
  played_.select({5, 5}, {12, 20});
  EXPECT_THAT(played_.finish(sim::tasks::cut()).clipboard.value_or(""),
              testing::EndsWith("x = 2, y = 3, rule = B36/S23\no$o$2o!\n"));
  EXPECT_THAT(played_.finish(sim::tasks::paste({})).message, testing::EndsWith("Esc lets go"));
  played_.click({15, 11});
  played_.add({Buttons{Button::mirror, Button::fast}, Buttons{}});
  played_.click({31, 31});
  played_.click({0, 31});
  EXPECT_THAT(played_.said(), HasSubstr("3 live cells would not fit on a 100x60 board"));
  EXPECT_THAT(cells(), ElementsAre(Point{14, 10}, Point{14, 11}, Point{14, 12}, Point{15, 12},
                                   Point{30, 30}, Point{31, 30}, Point{30, 31}, Point{30, 32}));
  EXPECT_EQ(played_.finish(sim::tasks::escape()).kind, sim::Reply::Kind::closed);
  for (const std::string change : {"paste", "paste", "cut"}) {
    EXPECT_EQ(played_.undo().message, "Undid the " + change);
  }
  EXPECT_TRUE(same_world(first_, played_.world()));
}

TEST_F(Hand, SaysWhatIsWrongWithTheClipboard) {
  for (const auto& [text, message] : std::map<std::string, std::string>{
           {"", "clipboard: it holds no text"},
           {"x = 1, y = 1\n?", "clipboard: line 2, column 1: format"},
           {"x = 1, y = 1\nb!", "clipboard: it has no live cells"},
           {"x = 1, y = 1\n2000000000o!", "clipboard: "},
           {"x = 1, y = 1, rule = B3/S23\no!", "are for B3/S23, but the board stays B36/S23"}}) {
    EXPECT_THAT(played_.finish(sim::tasks::paste(text)).message, HasSubstr(message));
  }
  EXPECT_THAT(played_.finish(sim::tasks::paste(".O\nO.\n")).message, testing::EndsWith("lets go"));
  played_.answer(Overrides{std::nullopt, parse_rule("B03/S23").rule});
  played_.finish(sim::tasks::copy());
  EXPECT_THAT(played_.finish(sim::tasks::paste({})).message, HasSubstr("in an odd generation"));
}

TEST_F(Hand, EditsThePlane) {
  played_.answer(sim::UnboundedBoard{});
  EXPECT_THAT(played_.finish(sim::tasks::select_all()).message, HasSubstr("Selected 5x3"));
  played_.add({Buttons{Button::pan_down, Button::fast}, Buttons{}});
  played_.answer(Overrides{Size{100, 60}});
  EXPECT_THAT(cells(), ElementsAre(Point{10, 18}, Point{10, 19}, Point{14, 19}, Point{10, 20},
                                   Point{11, 20}));
  EXPECT_FALSE(played_.frame().marks);
}

TEST_F(Hand, SelectingAndPastingEndTheFollowingButAStepBackDoesNot) {
  const auto follows_after = [&](const sim::Task& task) {
    sim::Scene scene = still_scene(first_);
    scene.settings.core.follow = true;
    played_.answer(scene);
    played_.tap(Button::step);
    played_.finish(task);
    return played_.frame().status.settings.follow;
  };
  EXPECT_TRUE(follows_after(sim::tasks::step_back({})));
  EXPECT_FALSE(follows_after(sim::tasks::select_all()));
  EXPECT_FALSE(follows_after(sim::tasks::paste("o!")));
}

TEST(HandOnATorus, SelectsAcrossTheSeamWhileTheViewGoesRound) {
  Played played(still_scene(world_with({{99, 5}, {0, 5}, {50, 5}})));
  played.add({Point{198, 64}, Buttons{Button::draw, Button::fast}, Buttons{Button::draw},
              Buttons{Button::draw, Button::grab}, Buttons{Button::draw}, Point{201, 66},
              Buttons{}});
  EXPECT_THAT(played.said(), HasSubstr("Selected 4x3"));
  played.drag({400, 125}, {401, 119});
  EXPECT_THAT(live_cells(played.world().board),
              ElementsAre(Point{50, 5}, Point{0, 59}, Point{1, 59}));
}

TEST(HandOnATorus, ASelectionStopsAtTheSideOfAFramedOne) {
  Played played({"framed", {world_with({{50, 30}}), {}, {}}, {.playing = false, .zoom = Zoom{}}});
  played.select({970, 0}, {1900, 539});
  EXPECT_THAT(played.said(), HasSubstr("Selected 40x30"));
}

TEST(HandOnAPlayingBoard, TheBoardWaitsDuringADragAndThenPlaysOn) {
  const World world = world_from_rle(glider_rle, {100, 60});
  sim::Scene scene = still_scene(world);
  scene.settings.playing = true;
  Played played(scene, prompt_machine());
  played.select({0, 0}, {99, 59});
  played.add({Point{5, 5}, Buttons{Button::draw}, Point{8, 5}});
  played.world();
  const std::uint64_t picked_up = played.world().generation;
  EXPECT_EQ(played.world().generation, picked_up);
  played.add({Buttons{}});
  ASSERT_TRUE(eventually([&] { return played.world().generation > picked_up + 2; }));
  const World later = played.world();
  EXPECT_EQ(live_cells(later.board, {3, 0}), live_cells(advanced(world, later.generation).board));
}

class RtlHand : public testing::TestWithParam<std::string> {};

TEST_P(RtlHand, MovesASelectionAndStepsBackAcrossAHandOver) {
  const sim::MachineSetup setup = rtl_setup(GetParam());
  const Size size = setup.engine.geometry.board;
  const World row = world_with({{10, 10}, {11, 10}, {12, 10}}, Edges::open, size);
  Played played(still_scene(row), setup);
  played.tap(Button::step);
  played.select({11, 9}, {11, 11});
  played.tap(Button::pan_right);
  played.tap(Button::step);
  played.tap(Button::step);
  played.finish(sim::tasks::step_back({}));
  played.finish(sim::tasks::next_engine());
  played.tap(Button::step);
  played.finish(sim::tasks::step_back({2}));
  World moved = world_with({{12, 9}, {12, 10}, {12, 11}}, Edges::open, size);
  moved.generation = 8;
  EXPECT_TRUE(same_world(moved, played.world()));
  played.finish(sim::tasks::step_back({}));
  EXPECT_TRUE(same_world(row, played.world()));
}

const auto name_of_core = [](const auto& core) { return core.param == "rtl" ? "OnChip" : "Xl"; };
INSTANTIATE_TEST_SUITE_P(, RtlHand, testing::Values("rtl"), name_of_core);
INSTANTIATE_TEST_SUITE_P(Long, RtlHand, testing::Values("rtl-xl"), name_of_core);

}  // namespace
}  // namespace life::test
