// docs/spec/interaction.md, "The pen". At power-on, pixel x,y shows cell x,y.
#include <gtest/gtest.h>

#include "model/small_core.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

using enum Button;
using Cells = std::vector<Point>;

class Drawing : public SmallCore {
 protected:
  [[nodiscard]] Cells cells() const { return live_cells(core.world().board); }
  [[nodiscard]] Box box() const { return core.world().board.live_box(); }

  void finish() {
    while (core.interaction().pen_busy) frame();
  }

  void drag(Button button, Point from, Point to) {
    frame({pointer_command(from), buttons_command({button})});
    finish();
    frame({pointer_command(to)});
    finish();
    frame({buttons_command({})});
  }

  Cells stamped(Tool stamp, int turn = 0, bool mirror = false) {
    frame({clear_command(), tool_command(stamp), orientation_command(turn, mirror),
           pointer_command({30, 22})});
    tap({draw});
    finish();
    return shape_of(core.world().board);
  }
};

Cells shape(std::string_view text) { return shape_of(world_from_rle(text, {40, 40}).board); }

TEST_F(Drawing, APressDrawsOnlyAtTheEnd) {
  frame({pointer_command({5, 6}), buttons_command({draw})});
  EXPECT_EQ(cells(), (Cells{{5, 6}}));
  EXPECT_EQ(core.interaction().edit, Edit::stroke);
}

TEST_F(Drawing, AFastDragLeavesAnUnbrokenLine) {
  drag(draw, {10, 10}, {14, 11});
  EXPECT_EQ(cells(), (Cells{{10, 10}, {11, 10}, {12, 11}, {13, 11}, {14, 11}}));
  frame({clear_command()});
  drag(draw, {10, 10}, {8, 5});
  EXPECT_EQ(cells(), (Cells{{8, 5}, {8, 6}, {9, 7}, {9, 8}, {10, 9}, {10, 10}}));
}

TEST_F(Drawing, AWideBrushSweepsItsWholeSquare) {
  for (const Point way : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
    frame({clear_command(), brush_command(2)});
    drag(draw, {30, 22}, {30 + 9 * way.x, 22 + 9 * way.y});
    Board expected({64, 48});
    for (int k = 0; k <= 9; ++k) {
      for (int row = 0; row < 4; ++row) expected.set_run(28 + k * way.x, 20 + k * way.y + row, 4);
    }
    EXPECT_TRUE(same_board(expected, core.world().board));
  }
}

TEST_F(Drawing, WrapsOnATorusAndStopsAtDeadEdges) {
  frame({brush_command(1)});
  drag(draw, {64, 0}, {64, 0});
  EXPECT_EQ(cells(), (Cells{{0, 0}, {63, 0}, {0, 47}, {63, 47}}));
  frame({clear_command(), edges_command(Edges::dead)});
  drag(draw, {64, 0}, {70, 0});
  EXPECT_EQ(cells(), (Cells{{63, 0}}));
}

TEST_F(Drawing, PanningAcrossTheSeamDrawsTheShortWay) {
  frame({view_x_command(20), buttons_command({draw})});
  frame({buttons_command({draw, pan_right})});
  frame({buttons_command({draw})});
  EXPECT_EQ(core.status().population, 17);
  EXPECT_TRUE(core.world().board.get(0, 22));
}

TEST_F(Drawing, GrabComesBeforeEraseAndEraseBeforeDraw) {
  frame({density_command(256), reseed_command(), tool_command(Tool::acorn), brush_command(2)});
  frame();
  EXPECT_EQ(tap({grab, erase}).population, 64 * 48);
  EXPECT_FALSE(core.status().drawn_on);
  EXPECT_EQ(tap({draw, erase}).population, 64 * 48 - 16);
}

TEST_F(Drawing, StampsHaveTheirKnownShapesAndPlaces) {
  EXPECT_EQ(stamped(Tool::glider), shape("bo$2bo$3o"));
  EXPECT_EQ(box().corner, (Point{29, 21}));
  EXPECT_EQ(stamped(Tool::spaceship), shape("o2bo$4bo$o3bo$b4o"));
  EXPECT_EQ(box().corner, (Point{28, 20}));
  for (const auto& [stamp, name] : {std::pair{Tool::r_pentomino, "r-pentomino"},
                                    {Tool::acorn, "acorn"},
                                    {Tool::gosper_gun, "gosper-gun"}}) {
    EXPECT_EQ(stamped(stamp), shape(read_file(std::string(LIFE_EXAMPLES_DIR "/") + name + ".rle")));
  }
}

TEST_F(Drawing, AStampIsMirroredAndThenTurnedClockwise) {
  EXPECT_EQ(stamped(Tool::glider, 1, false), shape("o$obo$2o"));
  EXPECT_EQ(stamped(Tool::glider, 2, false), shape("3o$o$bo"));
  EXPECT_EQ(stamped(Tool::glider, 0, true), shape("bo$o$3o"));
  EXPECT_EQ(stamped(Tool::glider, 1, true), shape("2o$obo$o"));
  stamped(Tool::gosper_gun, 3, false);
  EXPECT_EQ(box(), (Box{{26, 4}, {9, 36}}));
}

TEST_F(Drawing, AStampComesOncePerPressAndKillsNothing) {
  drag(draw, {9, 9}, {9, 9});
  frame({tool_command(Tool::glider)});
  drag(draw, {10, 10}, {30, 30});
  EXPECT_EQ(cells(), (Cells{{9, 9}, {10, 9}, {11, 10}, {9, 11}, {10, 11}, {11, 11}}));
}

TEST_F(Drawing, ALongStrokeGoesOnInStillFrames) {
  frame({brush_command(4)});
  EXPECT_EQ(tap({draw}).population, 82);
  EXPECT_EQ(cells().back(), (Point{33, 19})) << "five rows of 16 from 32,14, and two more";
  EXPECT_EQ(
      frame({step_command(), help_command(true)}),
      (Status{.population = 164, .drawn_on = true, .pen_works = true, .settings = {.brush = 4}}));
  EXPECT_EQ(frames(2).population, 256);
  EXPECT_EQ(frame().generation, 1);
}

TEST_F(Drawing, VisitsGoColumnThenRowAndCountIfTheyChangeNothing) {
  frame({brush_command(3), pointer_command({20, 20}), buttons_command({draw})});
  // 64 for the box, 8 and 8 for the first step, which share a cell, and 2 of the next column.
  EXPECT_EQ(frame({pointer_command({22, 22})}).population, 64 + 15 + 2);
  EXPECT_TRUE(core.world().board.get(25, 19));
  EXPECT_FALSE(core.world().board.get(25, 20));
}

TEST_F(Drawing, AStrokeThatJustFitsIsFinished) {
  frame({brush_command(1), pointer_command({5, 5}), buttons_command({draw})});
  frame({nudge_command({39, 0})});
  EXPECT_FALSE(core.interaction().pen_busy) << "4 + 39 x 2 visits";
  frame({nudge_command({-40, 0})});
  EXPECT_TRUE(core.interaction().pen_busy);
}

TEST_F(Drawing, ThePenTakesTheFirstSlots) {
  core.send(play_command());
  core.send(fast_forward_command(true));
  const Status status = tap({draw});
  EXPECT_EQ(status.generation, (4 - 3) * 4);
  EXPECT_EQ(status.population, 0) << "the lone cell was drawn first, and died";
  EXPECT_EQ(core.source_of(0, 5).generation, (5 - 3) * 4);
  EXPECT_EQ(core.world().generation, (13 - 3) * 4);
}

TEST_F(Drawing, NothingIsDrawnWhereOtherWorkStartsOrEnds) {
  core.send(clear_command());
  EXPECT_EQ(tap({draw}).population, 0);
  EXPECT_EQ(frame({save_command(), buttons_command({draw})}).population, 0);
  core.end_transfer();
  EXPECT_EQ(frame().population, 0);
  EXPECT_EQ(frame({rule_command(Rule{})}).population, 1);
}

TEST_F(Drawing, UnderAStrobingRuleThePenDrawsWhatShows) {
  frame({rule_command(parse_rule("B0/S").rule), step_command()});
  frame();
  EXPECT_EQ(tap({draw}).population, 1);
  frame({plain_command(true)});
  EXPECT_EQ(tap({erase}).population, 0);
}

}  // namespace
}  // namespace life::test
