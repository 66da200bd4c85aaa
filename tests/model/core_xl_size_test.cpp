// docs/spec/xl-core.md, "The board's size" and "The view".
#include <gtest/gtest.h>

#include <sstream>

#include "life/core/loader.hpp"
#include "life/core/xl_board.hpp"
#include "model/small_xl_core.hpp"

namespace life::test {
namespace {

World loaded_into_xl(const PatternFile& file, Size chosen = {256, 200}) {
  World world{Board({64, 1})};
  EXPECT_EQ(load_into_xl(world, file, chosen).fault, Cause::none);
  return world;
}

TEST(XlLoader, SizesEachSideByItself) {
  const std::vector<std::pair<std::string, Size>> cases{
      {"x=3,y=3,rule=B3/S23:T64,5\no!", {64, 5}},
      {"x=3,y=300,rule=B3/S23:P128,0\no!", {128, 428}},
      {"x=3,y=3,rule=B3/S23:T0,16384\no!", {256, 16384}},
      {"x=3,y=3,rule=B3/S23:T2200,1125\no!", {2240, 1125}},
      {"x=2200,y=1125\no!", {2240, 1125}},
      {"x=2240,y=1125\no!", {2240, 1125}},
      {"x=2240,y=1124\no!", {2368, 1252}},
      {"x=128,y=72\no!", {256, 200}},
      {"x=129,y=73\no!", {320, 201}},
      {"x=500,y=0\no!", {640, 200}},
      {"x=16300,y=1\no!", {16384, 200}},
      {"x=1,y=16384\no!", {256, 16384}},
      {"o!", {256, 200}},
      {".O\n", {256, 200}}};
  for (const auto& [text, size] : cases) {
    const World world = loaded_into_xl({FileKind::rle, text});
    EXPECT_TRUE(same_board(world_from_rle(text, size).board, world.board)) << text;
    EXPECT_EQ(xl_board_for({FileKind::rle, text}),
              loaded_into_xl({FileKind::rle, text}, xl_default_size).board.size())
        << text;
  }
}

TEST(XlLoader, RefusesInTheHeaderWhatItCannotRun) {
  const std::vector<std::pair<std::string, Cause>> cases{
      {"x=3,y=3,rule=B3/S23:T2200,1124\no!", Cause::topology},
      {"x=3,y=3,rule=B3/S23:T16448,64\no!", Cause::topology},
      {"x=99999,y=3,rule=B3/S23:T64,16385\no!", Cause::topology},
      {"x=3,y=3,rule=B9:T65\no!", Cause::rule},
      {"x=65,y=3,rule=B3/S23:T64\no!", Cause::too_large},
      {"x=16385,y=3\no!", Cause::too_large},
      {"x=3,y=99999999999\no!", Cause::too_large}};
  for (const auto& [text, cause] : cases) {
    World world{Board({64, 1})};
    const LoadOutcome outcome = load_into_xl(world, {FileKind::rle, text}, xl_default_size);
    EXPECT_EQ(outcome.fault, cause) << text;
    EXPECT_TRUE(outcome.in_header) << text;
    EXPECT_EQ(world.board.size(), (Size{64, 1})) << text;
  }
}

TEST(XlLoader, CentresAMem) {
  World world{Board(default_board_size)};
  world.board.set(0, 0, true);
  world.board.set(2199, 1124, true);
  std::ostringstream bytes;
  write_pattern(bytes, Format::mem, world);
  const PatternFile file{FileKind::mem_run_length, bytes.str()};

  const World least = loaded_into_xl(file);
  EXPECT_EQ(least.board.size(), (Size{2240, 1125}));
  EXPECT_EQ(live_cells(least.board), (std::vector<Point>{{20, 0}, {2219, 1124}}));
  EXPECT_EQ(read_pattern(file, {xl_board_for(file), {}, {}}).world.board, least.board);
  const World taller = loaded_into_xl(file, {64, 2000});
  EXPECT_EQ(taller.board.size(), (Size{2240, 2000}));
  EXPECT_EQ(taller.board.live_box().corner, (Point{20, 438}));
}

TEST(XlBoard, IsSizedAlikeForWhatTheLoaderCannotRead) {
  const std::vector<std::pair<std::string, Size>> cases{
      {"x=3000,y=3,rule=HighLife:T0,7\no!", {3136, 7}},
      {"#Life 1.06\n5 -1000\n9 1000\n", {2240, 2129}},
      {"#Life 1.05\n#R 23/3:P128,0\n*\n", {128, 1125}},
      {"O" + std::string(2200, '.') + "O\n", {2368, 1125}}};
  for (const auto& [text, size] : cases) EXPECT_EQ(xl_board_for({FileKind::rle, text}), size);
}

using XlSize = SmallXlCore;

TEST_F(XlSize, TheChosenOneWaitsForAClearAReseedOrALateFault) {
  frame({board_command({128, 30})});
  load("x=oops");
  EXPECT_EQ(size(), (Size{64, 48}));
  frame({clear_command()});
  EXPECT_EQ(size(), (Size{128, 30}));
  run_job({board_command({192, 7}), reseed_command()});
  EXPECT_EQ(core.world().board, make_soup({192, 7}, {}));
  load("x=300,y=300\no?", 0, {board_command({64, 64})});
  EXPECT_EQ(core.world().board, Board({192, 7}));
}

TEST_F(XlSize, ALoadUsesTheOneChosenAtItsStart) {
  load("o!", 0, {board_command({128, 30})});
  EXPECT_EQ(size(), (Size{64, 48}));
  load("o!");
  EXPECT_EQ(size(), (Size{128, 30}));
}

TEST_F(XlSize, OnlyANewSizeBringsTheViewToTheMiddle) {
  frame({zoom_command(zoom(4)), view_x_command(7)});
  const View before = view();
  frame({clear_command()});
  EXPECT_EQ(view(), before);
  frame({board_command({256, 31}), reseed_command()});
  EXPECT_EQ(view(), (View{before.picture, {128 * 64, 15 * 64}, zoom(4)}));
  EXPECT_EQ(core.interaction().home, view().middle);
}

TEST_F(XlSize, TheViewsLaterStepsSeeTheNewSize) {
  frame({board_command({256, 31}), clear_command(), view_x_command(300),
         buttons_command({Button::grab})});
  EXPECT_EQ(view().middle, (Point{(300 + 40 - 256) * 64, 15 * 64}));
}

TEST_F(XlSize, FramingAndFarZoomGoDownToASixteenth) {
  EXPECT_EQ(load("x=600,y=1\no598bo!").zoom, Zoom{-2});
  EXPECT_EQ(load("x=6000,y=1\no5998bo!").zoom, Zoom{-3});
  EXPECT_EQ(frame({{Op::far_zoom, 0}}).zoom, Zoom{0});
  EXPECT_EQ(frame({zoom_command(zoom(4)), {Op::far_zoom, 31}}).zoom, Zoom{-3});
}

TEST_F(XlSize, ZoomOutStopsWhereTheWholeBoardFits) {
  const std::vector<std::pair<Size, Zoom>> cases{
      {{64, 8}, {0}}, {{320, 144}, {-1}}, {{320, 145}, {-2}}, {{16384, 9}, {-3}}};
  for (const auto& [board, least] : cases) {
    frame({board_command(board), clear_command(), zoom_command(zoom(1))});
    for (int i = 0; i < 6; ++i) tap({Button::zoom_out});
    EXPECT_EQ(core.status().zoom, least) << to_string(board);
  }
}

TEST_F(XlSize, TheLargestBoardStepsAndThenRestsAtNoCost) {
  load("x=3,y=3,rule=B3/S23:T16384\nbo$2bo$3o!");
  pass(4, {run_to_command(4)});
  for (int i = 0; i < 3000; ++i) pass(0);
  EXPECT_EQ(show_latest().population, 5U);
  EXPECT_EQ(core.world().board.live_box(), (Box{{8192, 8192}, {3, 3}}));
}

}  // namespace
}  // namespace life::test
