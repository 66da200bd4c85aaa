// The reference engine against bgolly and against known facts of Life.
#include <gtest/gtest.h>

#include "life/engine.hpp"
#include "life/soup.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

World advanced(World world, int generations) {
  advance(*make_reference_engine(), world, generations);
  return world;
}

class SoupUnderRule : public testing::TestWithParam<const char*> {};

TEST_P(SoupUnderRule, MatchesBgollyOnOddSizesAndAllEdges) {
  std::uint32_t seed = 1;
  for (const Size size :
       {Size{1, 1}, {1, 9}, {9, 1}, {2, 2}, {3, 5}, {63, 17}, {64, 8}, {65, 31}, {129, 66}}) {
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      // B0 rules alternate, so they need an odd and an even generation.
      for (const int generations : {1, edges == Edges::open ? 2 : 12}) {
        const World world{make_soup(size, {seed++, 128}), parse_rule(GetParam()).rule, edges};
        EXPECT_TRUE(
            same_board(bgolly_advance(world, generations), advanced(world, generations).board))
            << to_string(size) << ' ' << label_of(edges) << ", seed " << seed - 1 << ", generation "
            << generations;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Rules, SoupUnderRule,
                         testing::Values("B3/S23", "B36/S23", "B2/S", "B3678/S34678", "B1357/S1357",
                                         "B/S012345678", "B017/S01", "B0123478/S34678"));

TEST(ReferenceEngine, MatchesBgollyOnAFullSizeSoup) {
  for (const Edges edges : {Edges::torus, Edges::dead}) {
    const World world{make_soup(default_board_size, {7, 128}), Rule{}, edges};
    EXPECT_TRUE(same_board(bgolly_advance(world, 20), advanced(world, 20).board));
  }
}

TEST(ReferenceEngine, OpenEdgesSwallowGlidersAndSmallShipsFromEverySide) {
  for (const char* ship : {"bo$2bo$3o!", "bo$o$3o!", "3o$2bo$bo!", "3o$o$bo!", "o2bo$4bo$o3bo$b4o!",
                           "3bo$bo3bo$o$o4bo$5o!", "b3o$o2bo$3bo$3bo$obo!"}) {
    // The square board brings the gliders to its corners.
    for (int width = 24; width < 34; ++width) {
      const World world = world_from_rle(std::string("x=4,y=4\n") + ship, {width, 28}, Edges::open);
      EXPECT_EQ(advanced(world, 120).board.population(), 0) << ship << " on width " << width;
    }
  }
}

TEST(ReferenceEngine, CountsGenerationsOnFromTheWorlds) {
  const World world = world_from_rle("#CXRLE Gen=250\nx=3,y=1\n3o!", {9, 9});
  EXPECT_TRUE(same_world(world, advanced(world, 0)));
  EXPECT_EQ(advanced(world, 7).generation, 257);
}

TEST(KnownFacts, AGliderCirclesATorus) {
  const World start = world_from_rle("x=3,y=3\nbo$2bo$3o!", {70, 10});
  EXPECT_NE(advanced(start, 4 * 10).board, start.board);
  EXPECT_TRUE(same_board(start.board, advanced(start, 4 * 70).board));
}

TEST(KnownFacts, TheRPentominoHas116CellsAtGeneration1103) {
  // Its six gliders get about 260 cells from the middle.
  const World start = world_from_rle("x=3,y=3\nb2o$2o$bo!", {640, 640}, Edges::dead);
  EXPECT_EQ(advanced(start, 1103).board.population(), 116);
}

TEST(KnownFacts, DiehardIsGoneAtGeneration130) {
  const World start = world_from_rle("x=8,y=3\n6bo$2o$bo3b3o!", {80, 80});
  EXPECT_GT(advanced(start, 129).board.population(), 0);
  EXPECT_EQ(advanced(start, 130).board.population(), 0);
}

TEST(KnownFacts, TheGosperGunHasPeriod30) {
  const World start = world_from_rle(
      "x=36,y=9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
      "10bo5bo7bo$11bo3bo$12b2o!",
      {128, 128});
  const Box gun = start.board.live_box();
  const auto cells_of_gun = [&](const Board& board) {
    std::vector<Point> cells = live_cells(board, gun.corner);
    std::erase_if(cells, [&](Point cell) { return cell.y >= gun.size.height; });
    return cells;
  };
  for (int generation = 1; generation <= 90; ++generation) {
    const Board board = advanced(start, generation).board;
    EXPECT_EQ(cells_of_gun(board) == cells_of_gun(start.board), generation % 30 == 0) << generation;
  }
  EXPECT_EQ(advanced(start, 90).board.population(), 36 + 3 * 5) << "the gun and three gliders";
}

}  // namespace
}  // namespace life::test
