// docs/spec/interaction.md, "Show mode".
#include <gtest/gtest.h>

#include <algorithm>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

// The show is on from boundary 1. The speed is so low that it seldom takes a note.
class Show : public SmallCore {
 protected:
  Show() { frame({show_command(true), play_command(), speed_command({1, 64})}); }

  // The frames up to and including the first that reseeds, or 0 if none of 300 does.
  int frames_to_reseed() {
    for (int count = 1; count <= 300; ++count) {
      if (frame().activity == Activity::seeding) return count;
    }
    return 0;
  }
};

TEST_F(Show, ZoomsInAndHidesTheCursor) {
  EXPECT_TRUE(core.status().showing);
  EXPECT_EQ(core.status().zoom, zoom(2));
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
  for (int code = 0; code <= 34; ++code) {
    CoreModel core(small_geometry);
    core.send(show_command(true));
    core.send(play_command());
    core.next_frame();
    const Op op = static_cast<Op>(code);
    core.send({op, op == Op::show ? 1U : 0U});
    core.next_frame();
    const std::vector harmless{0, 9, 17, 23, 27, 28, 31, 33, 34};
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
  EXPECT_EQ(moves, (std::vector<Point>{{0, 0}, {32, 32}, {0, 0}, {32, 0}, {0, 0}, {32, 32}}));
}

TEST_F(Show, TurnsAtTheEdgesOfTheBoard) {
  std::vector<std::int64_t> columns;
  std::vector<std::int64_t> rows;
  for (int i = 0; i < 500; ++i) {
    frame();
    columns.push_back(middle().x);
    rows.push_back(middle().y);
  }
  // The picture is 40x22 cells.
  EXPECT_EQ(std::ranges::min(columns), 20 * 64);
  EXPECT_EQ(std::ranges::max(columns), 44 * 64);
  EXPECT_EQ(std::ranges::min(rows), 11 * 64);
  EXPECT_EQ(std::ranges::max(rows), 37 * 64);
}

TEST(ShowOfASmallBoard, StaysPutWhileItSeesBothEdges) {
  CoreModel core({20, 10}, make_reference_engine());
  core.send(show_command(true));
  core.send(reset_command(true));
  for (int i = 0; i < 10; ++i) core.next_frame();
  EXPECT_TRUE(core.status().showing);
  EXPECT_EQ(core.interaction().view.middle, (Point{10 * 64, 5 * 64}));
}

TEST_F(Show, ReseedsAfterThreeEqualGroupsOfNotes) {
  frame({speed_command({1, 1}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 3 * 4);
  EXPECT_EQ(core.interaction().edit, Edit::show_reseed);
  frame();
  EXPECT_TRUE(same_board(make_soup({64, 48}, {2, 128}), core.world().board));
  EXPECT_EQ(frames_to_reseed(), 0) << "a soup lives for longer";
}

TEST_F(Show, TakesNotesOnlyAfterAGeneration) {
  frame({speed_command({1, 2}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 1 + 2 * 11);
}

TEST_F(Show, AnOscillatorCountsAsSettled) {
  frame({rule_command(parse_rule("B0/S").rule), speed_command({1, 1}), show_command(true)});
  EXPECT_EQ(frames_to_reseed(), 1 + 3 * 4);
}

TEST_F(Show, InputMakesItForgetItsNotes) {
  frame({speed_command({1, 1}), show_command(true)});
  frames(10);
  tap({Button::fast});
  EXPECT_EQ(frames_to_reseed(), 63 + 3 * 4);
}

}  // namespace
}  // namespace life::test
