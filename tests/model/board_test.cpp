#include "life/board.hpp"

#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

TEST(Board, RunsCrossWordsAndEndWhereTheyShould) {
  constexpr int width = 192;
  for (const int x : {0, 1, 63, 64, 100}) {
    for (const int length : {1, 28, 63, 64, 65, width - x}) {
      Board by_run({width, 3});
      Board by_cell({width, 3});
      by_run.set_run(x, 1, length);
      for (int i = 0; i < length; ++i) by_cell.set(x + i, 1, true);
      EXPECT_TRUE(same_board(by_cell, by_run));
      EXPECT_EQ(by_run.run_length(x, 1), length);
      EXPECT_EQ(by_run.population(), length);
      EXPECT_EQ(by_run.live_box(), (Box{{x, 1}, {length, 1}}));
    }
  }
}

TEST(Board, ARunStopsAtTheEndOfAPartWord) {
  Board board({70, 2});
  board.set_run(0, 1, 70);
  EXPECT_EQ(board.run_length(3, 0), 67);
  EXPECT_EQ(board.run_length(3, 1), 67);
}

TEST(Board, IsEmptyOnceItsLastCellIsCleared) {
  Board board({9, 9});
  board.set(4, 5, true);
  board.set(4, 5, false);
  EXPECT_EQ(board.population(), 0);
  EXPECT_EQ(board.live_box(), Box{});
}

TEST(Board, RefusesImpossibleSizes) {
  EXPECT_EQ(refusal_of([] { return Board({0, 5}); }).cause, Cause::format);
  EXPECT_EQ(refusal_of([] { return Board({5, 65537}); }).cause, Cause::too_large);
  EXPECT_EQ(refusal_of([] { return Board({65536, 1}); }).cause, Cause::none);
}

}  // namespace
}  // namespace life::test
