// The warning that a pattern has reached an edge that nobody asked for.
#include <algorithm>

#include "life_test.hpp"
#include "machine/edge_watch.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using EdgeWarning = LifeTest;

std::uint64_t first_generation_at_edge(World world) {
  const Size board = world.board.size();
  for (;; world = advanced(world, 1)) {
    const auto [corner, size] = world.board.live_box();
    if (corner.x == 0 || corner.y == 0 || corner.x + size.width == board.width ||
        corner.y + size.height == board.height) {
      return world.generation;
    }
  }
}

TEST(EdgeWatch, FindsTheVeryGenerationHoweverTheRunIsCut) {
  // Gliders go two ways. Under B2/S the domino grows at the speed of light.
  for (const char* rle : {glider_rle, "x=3,y=3\n3o$o$bo!", "x=2,y=1,rule=B2/S\n2o!"}) {
    for (const Size board : {Size{201, 150}, Size{45, 170}}) {
      const World world = world_from_rle(rle, board);
      const std::uint64_t expected = first_generation_at_edge(world);
      for (const std::uint64_t slice : {1, 7, 64, 1000}) {
        std::vector<std::uint64_t> reached;
        const auto engine =
            sim::with_edge_watch(make_engine("simd", 1),
                                 [&](std::uint64_t generation) { reached.push_back(generation); });
        engine->load(world);
        while (engine->info().generation < 1000) engine->advance(slice);
        EXPECT_THAT(reached, testing::ElementsAre(expected)) << rle << " in slices of " << slice;
      }
    }
  }
}

TEST_F(EdgeWarning, ComesOnceAndNotAGenerationEarly) {
  // The glider's lowest row is 3 above the board's, and it goes down one in generations 1, 5 and 9.
  write("g.rle", "#CXRLE Pos=0,557\n" + std::string(glider_rle));
  EXPECT_EQ(succeed("run g.rle --gens 8").err, "");
  for (const char* line : {"run g.rle --gens 9", "run g.rle --gens 9000",
                           "record g.rle --speed 20 --frames 2 --out frames"}) {
    EXPECT_THAT(
        succeed(line).err,
        testing::MatchesRegex("life: g.rle: [^\n]* generation 9,[^\n]*--board unbounded[^\n]*\n"));
  }
}

TEST_F(EdgeWarning, IsNotForABoardThatWasChosen) {
  write("g.rle", glider_rle);
  write("grid.rle", "x = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!");
  for (const std::string board : {"grid.rle", "g.rle --board 2200x1125", "g.rle --board unbounded",
                                  "g.rle --rule B3/S23:T20,20"}) {
    EXPECT_EQ(succeed("run --gens 3000 " + board).err, "") << board;
  }
  EXPECT_EQ(succeed("run --gens 1 --soup 1").err, "");
}

}  // namespace
}  // namespace life::test
