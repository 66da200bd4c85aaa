// docs/spec/interaction.md, "Show mode".
#include <gtest/gtest.h>

#include <algorithm>

#include "model/pixel_oracle.hpp"
#include "model/refusal.hpp"
#include "model/small_core.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

// The show is on from boundary 1. The speed is so low that it seldom takes a note.
class Show : public SmallCore {
 protected:
  Show() { start(); }

  void start() { frame({show_command(true), play_command(), speed_command({1, 64})}); }
  void power_on(CoreModel other) {
    core = std::move(other);
    frame();
    start();
  }

  // The frames up to and including the first that reseeds, or 0 if none of 300 does.
  int frames_to_reseed() {
    for (int count = 1; count <= 300; ++count) {
      if (frame().activity == Activity::seeding) return count;
    }
    return 0;
  }
};

// No soup is quiet.
class ShowWithoutAges : public Show {
 protected:
  ShowWithoutAges() {
    Geometry geometry = small_geometry;
    geometry.trails = false;
    power_on(CoreModel(geometry));
  }
};

TEST_F(Show, ZoomsInAndHidesTheCursor) {
  EXPECT_TRUE(core.status().showing);
  EXPECT_EQ(core.status().zoom, zoom(4));
  frame({nudge_command({0, 0}), zoom_command(zoom(8))});
  EXPECT_TRUE(core.interaction().cursor_shows);
  EXPECT_EQ(frame({show_command(true)}).zoom, zoom(8));
  EXPECT_FALSE(core.interaction().cursor_shows);
}

TEST_F(Show, ComesBack16PatiencesAfterTheLastInput) {
  EXPECT_FALSE(frame({buttons_command({Button::fast})}).showing);
  frames(70);
  frame({buttons_command({})});
  EXPECT_FALSE(frames(62).showing);
  EXPECT_TRUE(frame().showing);
}

TEST(ShowInput, IsAnyKnownCommandButSix) {
  for (int code = 0; code <= 40; ++code) {
    CoreModel core(small_geometry);
    core.send(show_command(true));
    core.send(play_command());
    core.next_frame();
    const Op op = static_cast<Op>(code);
    core.send({op, op == Op::show ? 1U : 0U});
    core.next_frame();
    const std::vector harmless{0, 9, 17, 23, 27, 28, 31, 33, 34, 35, 36, 40};
    EXPECT_EQ(core.status().showing, std::count(harmless.begin(), harmless.end(), code) == 1)
        << code;
  }
}

TEST_F(Show, StartsAtOnceByItsButtonOrAReset) {
  EXPECT_FALSE(tap({Button::show, Button::fast}).settings.show);
  EXPECT_TRUE(tap({Button::show, Button::fast}).showing);
  EXPECT_TRUE(frame({pad_command({PadButton::select})}).showing) << "Select alone is no button";
  frame({reset_command(true)});
  EXPECT_TRUE(tap({Button::fast}).showing);
  core.send(reset_command(false));
  EXPECT_TRUE(tap({Button::fast}).showing);
  EXPECT_FALSE(tap({Button::fast}).showing);
}

TEST_F(Show, NeverTakesAPausedLoadedOrDrawnBoard) {
  EXPECT_FALSE(frame({pause_command(), show_command(true)}).showing);
  load(rle("2o$2o!"), {play_command(), speed_command({1, 1})});
  EXPECT_EQ(frames_to_reseed(), 0);
  EXPECT_FALSE(frame({clear_command(), show_command(true)}).showing);
  EXPECT_TRUE(frame().showing);
  tap({Button::draw});
  EXPECT_EQ(frames_to_reseed(), 0);
  EXPECT_FALSE(load(rle("oB"), {show_command(true)}).showing);
  EXPECT_TRUE(frame({play_command(), show_command(true)}).showing);
}

TEST_F(Show, WandersSidewaysTwiceAsFast) {
  std::vector<Point> moves;
  for (int boundary = 2; boundary <= 7; ++boundary) {
    const Point before = middle();
    frame();
    moves.push_back({middle().x - before.x, middle().y - before.y});
  }
  EXPECT_EQ(moves, (std::vector<Point>{{0, 0}, {16, 16}, {0, 0}, {16, 0}, {0, 0}, {16, 16}}));
}

TEST_F(Show, TurnsAtTheEdgesOfTheBoard) {
  Geometry geometry = small_geometry;
  geometry.patience = 16;
  power_on(CoreModel(geometry));
  std::vector<std::int64_t> columns;
  std::vector<std::int64_t> rows;
  for (int i = 0; i < 1000; ++i) {
    frame();
    columns.push_back(middle().x);
    rows.push_back(middle().y);
  }
  // The picture is 20x11 cells.
  EXPECT_EQ(std::ranges::min(columns), 10 * 64);
  EXPECT_EQ(std::ranges::max(columns), 54 * 64);
  EXPECT_EQ(std::ranges::min(rows), 5 * 64 + 32);
  EXPECT_EQ(std::ranges::max(rows), 42 * 64 + 32);
}

TEST(ShowOfASmallBoard, StaysPutWhileItSeesBothEdges) {
  CoreModel core({20, 10}, make_reference_engine());
  core.send(show_command(true));
  core.send(reset_command(true));
  for (int i = 0; i < 10; ++i) core.next_frame();
  EXPECT_TRUE(core.status().showing);
  EXPECT_EQ(core.interaction().view.middle, (Point{10 * 64, 5 * 64}));
}

TEST_F(ShowWithoutAges, MovesOnAfterThreeEqualGroupsOfNotes) {
  frame({speed_command({1, 1}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 3 * 4);
  EXPECT_EQ(core.interaction().edit, Edit::show_reseed);
}

// The frame in which a seeding ends gives the first note.
TEST_F(ShowWithoutAges, AShowpieceHas8GroupsAndASoup24) {
  frame({speed_command({1, 1}), show_command(true), zoom_command(zoom(16))});
  frames_to_reseed();
  EXPECT_EQ(core.status().showpiece, 1);
  EXPECT_EQ(core.status().zoom, zoom(4));
  EXPECT_EQ(middle(), (Point{32 * 64, 24 * 64}));
  frame();
  EXPECT_EQ(core.world().board.live_box(), (Box{{14, 20}, {36, 9}}));
  EXPECT_EQ(frames_to_reseed(), 8 * 4);

  EXPECT_EQ(frame().showpiece, 0);
  EXPECT_TRUE(same_board(make_soup({64, 48}, {2, 128}), core.world().board));
  EXPECT_EQ(frames_to_reseed(), 24 * 4);
}

TEST_F(Show, AlternatesSoupsWithEachShowpieceInTurn) {
  frame({speed_command({1, 1}), show_command(true)});
  const std::array files{"gosper-gun", "acorn",       "copperhead", "puffer-train",
                         "pulsar",     "r-pentomino", "simkin-gun", "lightweight-spaceship"};
  const std::array themes{Theme::dark, Theme::amber, Theme::blueprint, Theme::neon};
  for (int turn = 0; turn < 9; ++turn) {
    frames_to_reseed();
    EXPECT_EQ(frame().showpiece, turn % 8 + 1);
    EXPECT_EQ(core.status().theme, themes[turn % 4]);
    const std::string text =
        read_file(LIFE_EXAMPLES_DIR "/" + std::string(files[turn % 8]) + ".rle");
    EXPECT_EQ(shape_of(core.world().board), shape_of(world_from_rle(text, {64, 48}).board)) << turn;
    frames_to_reseed();
    EXPECT_EQ(core.status().showpiece, 0);
    EXPECT_EQ(core.status().settings.seed, 2 + turn);
  }
  EXPECT_EQ(core.status().settings.theme, Theme::dark);
  EXPECT_EQ(core.picture().pixels[0], documented_colour(2, Role::dead));
  EXPECT_EQ(frame({status_line_command(true), show_command(true)}).theme, Theme::dark)
      << "after input";
}

TEST_F(Show, KeepsToSoupsUnderAnotherRuleAndToTheLightOrContrastTheme) {
  for (const Theme theme : {Theme::light, Theme::contrast}) {
    frame({rule_command(parse_rule("B36/S23").rule), theme_command(theme), speed_command({1, 1}),
           show_command(true)});
    ASSERT_NE(frames_to_reseed(), 0);
    EXPECT_EQ(core.status().showpiece, 0);
    EXPECT_EQ(frames(2).theme, theme);
  }
}

TEST_F(Show, FollowsAShowpieceThatFitsUntilThereIsInput) {
  frame({speed_command({1, 1}), show_command(true)});
  frames_to_reseed();
  frames(20);
  EXPECT_EQ(middle(), (Point{32 * 64, 24 * 64})) << "the gun's fitting zoom is 2";
  frames_to_reseed();
  frames_to_reseed();
  const Status status = frame();
  EXPECT_EQ(status.zoom, zoom(8)) << "the acorn's";
  EXPECT_EQ(middle(), (Point{32 * 64 + 2, 24 * 64 + 2}));
  EXPECT_TRUE(status.settings.framed);
  EXPECT_EQ(tap({Button::fast}).showpiece, 0);
  EXPECT_EQ(frame({show_command(true)}).showpiece, 0) << "it now counts as a soup";
}

TEST_F(Show, LeavesOutTheCellsOfAShowpieceThatAreOffTheBoard) {
  Geometry geometry = small_geometry;
  geometry.board = {16, 8};
  power_on(CoreModel(geometry));
  frame({speed_command({1, 1}), show_command(true)});
  frames_to_reseed();
  frame();
  EXPECT_EQ(live_cells(core.world().board),
            live_cells(world_from_rle("#r Life:T16,8\n14bo$12bobo$2b2o6b2o$bo3bo4b2o$o5bo3b2o$"
                                      "o3bob2o4bobo$o5bo7bo$bo3bo!",
                                      {16, 8})
                           .board));
}

TEST_F(Show, HasShowpiecesOnThePlane) {
  core = CoreModel({8, 8}, make_engine("sparse", 1), {}, {{4, 4, 12, 480}, {2, 3, 18, 270}});
  core.replace_world(UnboundedWorld{});
  frame({{Op::plane_soups, 1}, clear_command(), play_command(), show_command(true)});
  frame({show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 2 * 128) << "an empty plane is quiet";
  EXPECT_EQ(frames(2).showpiece, 1);
  EXPECT_EQ(std::get<UnboundedWorld>(core.snapshot().get()).plane.live_box(),
            (Box{{-18, -4}, {36, 9}}));
  EXPECT_EQ(frames(300).zoom, zoom(8));
  EXPECT_NEAR(middle().x, 0, 64);
}

// The oracle counts the action, which trails need not be on for.
TEST_F(Show, LeavesAQuietSoupAndTurnsTowardsTheAction) {
  frame({rule_command(parse_rule("B36/S23").rule), speed_command({1, 1}), reseed_command(),
         trails_command(false), status_line_command(false), show_command(true)});
  AgeOracle ages;
  int notes = 0, quiet_groups = 0, quiet_soups = 0, turns = 0;
  std::vector<Point> action;
  bool stepped = false;
  for (int i = 0; i < 600; ++i) {
    const Status before = core.status();
    const View from = core.interaction().view;
    const Status status = frame();
    const bool moved_on = core.interaction().edit == Edit::show_reseed;
    if (stepped && ++notes % 4 == 0) {
      quiet_groups = action.size() < 16 ? quiet_groups + 1 : 0;
      ASSERT_EQ(moved_on, quiet_groups == 2 || notes == 24 * 4) << i;
      quiet_soups += quiet_groups / 2;
      const auto lead =
          2 * std::ranges::count_if(action, [](Point pixel) { return pixel.x >= 40; }) -
          std::ssize(action);
      const bool is_at_edge = from.middle.x <= 10 * 64 || from.middle.x >= 54 * 64;
      if (lead != 0 && !moved_on && !is_at_edge && middle().x != from.middle.x) {
        EXPECT_EQ(middle().x - from.middle.x, lead > 0 ? 16 : -16) << i;
        ++turns;
      }
      action.clear();
    }
    if (moved_on) notes = quiet_groups = 0;

    stepped = status.generation != before.generation;
    ages.begin_frame(stepped);
    if (status.activity != Activity::none) continue;
    ASSERT_TRUE(shows(core.picture(), core.world(),
                      {.origin = narrowed(core.interaction().view.place_at({0, 0})),
                       .zoom_code = 3,
                       .theme = static_cast<int>(status.theme),
                       .borders = false,
                       .ages = &ages,
                       .trails = false}));
    std::ranges::copy(ages.action(), std::back_inserter(action));
  }
  EXPECT_GT(quiet_soups, 1);
  EXPECT_GT(turns, 20);
}

TEST_F(Show, TheStatusLineFadesWhenIdleButNotOnAShowpiece) {
  EXPECT_EQ(frames(63).fade, 0);
  EXPECT_EQ(frame().fade, 1);
  EXPECT_EQ(frames(40).fade, 32);
  EXPECT_EQ(frame({show_command(true)}).fade, 32) << "which is no input";
  EXPECT_EQ(tap({Button::show}).fade, 0);

  frame({speed_command({1, 8}), show_command(true)});
  frames_to_reseed();
  EXPECT_EQ(frames(100).showpiece, 1);
  EXPECT_EQ(core.status().fade, 0);
  frames_to_reseed();
  EXPECT_EQ(core.status().fade, 1);
}

TEST_F(ShowWithoutAges, TakesNotesOnlyAfterAGeneration) {
  frame({speed_command({1, 2}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 1 + 2 * 11);
}

TEST_F(ShowWithoutAges, AnOscillatorCountsAsSettled) {
  frame({rule_command(parse_rule("B0/S").rule), speed_command({1, 1}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 1 + 3 * 4);
}

TEST_F(ShowWithoutAges, InputMakesItForgetItsNotes) {
  frame({speed_command({1, 1}), show_command(true)});
  frames(10);
  tap({Button::fast});
  EXPECT_EQ(frames_to_reseed(), 63 + 3 * 4);
}

}  // namespace
}  // namespace life::test
