// docs/spec/interaction.md, "Framing" and "Following".
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "model/small_xl_core.hpp"

namespace life::test {
namespace {

// Runs on the chip, and with a software engine, which on a bounded board must do the same.
class Following : public SmallCore, public testing::WithParamInterface<bool> {
 protected:
  static constexpr Point block{11 * 64, 6 * 64};

  Following() {
    if (GetParam()) {
      core = CoreModel({64, 48}, make_engine("simd", 1), {}, small_geometry.raster);
      patience = 128;
      frame();
    }
    load_on_torus("5$10b2o$10b2o!");
  }

  void load_on_torus(const std::string& cells) { load(rle("#r Life:T64,48\n" + cells)); }
  // At this zoom, with the view's top left at that cell.
  void follow_from(unsigned pixels, Point cell) {
    frame({zoom_command(zoom(pixels)), view_x_command(cell.x), view_y_command(cell.y)});
    frame({follow_command(true)});
  }

  int patience = small_geometry.patience;
};

INSTANTIATE_TEST_SUITE_P(Boards, Following, testing::Bool(),
                         [](const auto& of) { return of.param ? "Software" : "OnChip"; });

TEST_P(Following, FitFramesTheCellsAsTheyAreNow) {
  load_on_torus("5$4b9o!");
  frame({step_command(), zoom_command(zoom(1)), view_x_command(0)});
  EXPECT_FALSE(core.status().settings.framed);
  const Status status = tap({Button::fit});
  EXPECT_EQ(status.zoom, zoom(8)) << "7x3 cells, which count as 8x4";
  EXPECT_EQ(middle(), (Point{8 * 64 + 32, 5 * 64 + 32}));
  EXPECT_EQ(core.interaction().home, middle());
  EXPECT_TRUE(status.settings.framed);
  EXPECT_FALSE(status.settings.follow);
}

TEST_P(Following, AViewCommandWinsOverFit) {
  core.send(view_x_command(0));
  EXPECT_FALSE(tap({Button::fit}).settings.framed);
  EXPECT_EQ(middle(), (Point{5 * 64, block.y}));
}

TEST_P(Following, AnEmptyBoardIsNeitherFittedNorFollowed) {
  frame({clear_command(), view_x_command(3)});
  const View view = core.interaction().view;
  EXPECT_FALSE(tap({Button::fit, Button::follow}).settings.framed);
  EXPECT_TRUE(frames(5).settings.follow);
  EXPECT_EQ(core.interaction().view, view);
}

TEST_P(Following, GlidesASixteenthOfTheWayAFrame) {
  // The middle starts at cell 15,2.75, which is 256 and -208 places from the block's.
  follow_from(8, {10, 0});
  EXPECT_EQ(middle(), (Point{block.x + 240, block.y - 195}));
  EXPECT_TRUE(core.status().settings.framed);
  frame();
  EXPECT_EQ(middle(), (Point{block.x + 225, block.y - 182}));
  frames(80);
  EXPECT_EQ(middle(), (Point{block.x + 15, block.y}));
}

TEST_P(Following, GoesTheShortWayRoundATorus) {
  // The middle starts 32 cells after the block's, and 25.25 before it.
  follow_from(8, {38, -22});
  EXPECT_EQ(middle(), (Point{block.x - 1920, block.y + 1365}));
}

TEST_P(Following, NeverLagsByMoreThan32Strides) {
  frame({edges_command(Edges::dead)});
  follow_from(8, {500, -500});
  EXPECT_EQ(middle(), (Point{block.x + 256 * 8 - 1, block.y - 256 * 8}));
}

TEST_P(Following, ZoomsAtOnceWhenItStarts) {
  follow_from(1, {0, 0});
  for (const unsigned pixels : {2, 4, 8, 8}) {
    EXPECT_EQ(core.status().zoom, zoom(pixels));
    frame();
  }
  follow_from(64, {0, 0});
  for (const unsigned pixels : {32, 16, 8, 8}) {
    EXPECT_EQ(core.status().zoom, zoom(pixels));
    frame();
  }
}

TEST_P(Following, ZoomsInOnlyAfterPatience) {
  load_on_torus("5$10b2o$10b2o8bo!");
  ASSERT_EQ(frame({follow_command(true), step_command()}).zoom, zoom(4));
  EXPECT_EQ(frames(patience).zoom, zoom(4));
  EXPECT_EQ(frame().zoom, zoom(8));
}

TEST_P(Following, WaitsWhileCellsStraddleTheSeam) {
  load_on_torus("10b3o!");
  frame({follow_command(true), step_command()});
  const View view = core.interaction().view;
  EXPECT_FALSE(frame({framed_command(false)}).settings.framed);
  frames(patience - 1);
  EXPECT_EQ(core.interaction().view, view);
  EXPECT_EQ(frame().zoom, zoom(8)) << "from 16, on the way to the whole board";
  EXPECT_EQ(middle(), (Point{11 * 64 + 32, 24 * 64 - 256 * 4}));
}

TEST_P(Following, EndsWhenTheUserMovesTheViewOrDraws) {
  using enum Button;
  for (const ButtonRow& row : button_rows) {
    if (row.button == follow) continue;
    constexpr Buttons ending{draw,     erase,  grab,    pan_right, pan_left,
                             pan_down, pan_up, zoom_in, zoom_out,  centre};
    frame({follow_command(true)});
    frames(3);
    EXPECT_EQ(tap({row.button}).settings.follow, !ending.has(row.button)) << row.name;
  }
  frames(3);
  frame({follow_command(false)});
  EXPECT_FALSE(tap({follow, pan_up}).settings.follow);
  for (const Command command : {view_x_command(0), view_y_command(0), zoom_command({})}) {
    EXPECT_FALSE(frame({follow_command(true), command}).settings.follow);
    EXPECT_TRUE(frame({command, follow_command(true)}).settings.follow);
  }
  EXPECT_EQ(frame({zoom_command({-2})}).settings.follow, !GetParam()) << "unknown to the chip";
}

TEST(Framing, LeavesRoomRoundASmallPatternAt1080p) {
  // The framed height is 900, so there are 28 cells of room.
  CoreModel core({1, 1}, make_automatic_engine(1));
  for (const auto& [height, pixels] : {std::pair{1, 16}, {28, 16}, {29, 8}, {422, 2}, {423, 1}}) {
    core.replace_world(UnboundedWorld{Plane({{0, 0, 1}, {0, height - 1, 1}})});
    core.next_frame();
    EXPECT_EQ(core.status().zoom, zoom(pixels)) << height;
  }
}

using XlFollowing = SmallXlCore;

TEST_F(XlFollowing, GoesByThePictureThatTheFrameBeforeShowed) {
  load("#r Life:T64,48\n5$4b9o!");
  EXPECT_EQ(view().zoom, zoom(8));
  frame({zoom_command(zoom(1))});
  EXPECT_EQ(tap({Button::fit}).zoom, zoom(1)) << "there is no picture yet";
  pass(0);
  show_latest();
  pass(1, {play_command()});
  pass(1);
  frame({pause_command()});
  ASSERT_EQ(core.world().board.live_box().size, (Size{9, 5}));
  EXPECT_EQ(show_latest({buttons_command({Button::fit}), buttons_command({})}).zoom, zoom(8));
  EXPECT_EQ(tap({Button::follow}).zoom, zoom(4));
}

}  // namespace
}  // namespace life::test
