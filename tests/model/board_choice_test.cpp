// docs/spec/formats.md, "Choosing a board".
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

void expect_layout(std::string_view text, Size board, Point corner, std::size_t notes) {
  const Reading reading = read_pattern(rle(text));
  EXPECT_EQ(reading.world.board.size(), board) << text;
  EXPECT_EQ(reading.world.board.live_box().corner, corner) << text;
  EXPECT_EQ(reading.notes.size(), notes) << text;
}

TEST(BoardChoice, APatternThatFitsGetsTheDefaultBoard) {
  expect_layout("x=3,y=3\no!", {2200, 1125}, {1099, 561}, 0);
  expect_layout("x=2200,y=1125\no!", {2200, 1125}, {0, 0}, 0);
  expect_layout("2200o!", {2200, 1125}, {0, 562}, 0);
}

TEST(BoardChoice, ALargerPatternIsCentredWithAMargin) {
  expect_layout("x=2201,y=10\no!", {2368, 138}, {84, 64}, 1);
  expect_layout("#CXRLE Pos=5,5\nx=64,y=1126\no!", {192, 1254}, {64, 64}, 1);
  EXPECT_EQ(read_pattern(rle("x=2201,y=10\no!")).notes.at(0),
            "the pattern does not fit 2200x1125, so the board is 2368x138");
}

TEST(BoardChoice, TheBoxGrowsToHoldEveryLiveCell) {
  expect_layout("x=2,y=20\n1280o!", {2200, 1125}, {460, 552}, 0);
  expect_layout("x=2,y=20\n2240o!", {2368, 148}, {64, 64}, 1);
  expect_layout("o1125$o!", {192, 1254}, {96, 64}, 1);
}

TEST(BoardChoice, TheMarginGivesWayAtTheLimit) {
  expect_layout("x=65536,y=2\n65536o!", {65536, 130}, {0, 64}, 1);
  expect_layout("x=64,y=65500\no!", {192, 65536}, {64, 18}, 1);
}

TEST(BoardChoice, RefusesASidePastTheLimit) {
  for (const char* text : {"x=1,y=1\no65535bo!", "o65536$o!", "x=1,y=1,rule=B3:T65537,65536\no!",
                           "#r B3:P99999999999999999999\no!"}) {
    const Refusal refusal = refusal_to_read(rle(text));
    EXPECT_EQ(refusal.cause, Cause::too_large) << text;
    EXPECT_TRUE(refusal.says("line") && refusal.says("65536")) << refusal.message;
  }
}

TEST(BoardChoice, AGridIsTheBoardAndNeverGrows) {
  expect_layout("x=3,y=3,rule=B3/S23:P31,20\no!", {31, 20}, {14, 9}, 0);
  EXPECT_EQ(read_pattern(rle("#r B3:P31,20\no!")).world.edges, Edges::dead);
  expect_layout("x=32,y=3,rule=B3:T31,20\n$3bo!", {31, 20}, {3, 1}, 0);
  EXPECT_EQ(refusal_to_read(rle("x=32,y=3,rule=B3:T31,20\n32o!")).cause, Cause::too_large);
  EXPECT_EQ(refusal_to_read(rle("#r B3:T0,20\no20$o?")).cause, Cause::too_large);
}

TEST(BoardChoice, AnOpenSideOfAGridGrowsByItself) {
  expect_layout("x=2,y=2,rule=B3:T0,68\no!", {2200, 68}, {1099, 33}, 0);
  expect_layout("x=2432,y=2,rule=B3:T0,68\no!", {2560, 68}, {64, 33}, 1);
  expect_layout("x=2,y=2000,rule=B3:T10,0\no!", {10, 2128}, {4, 64}, 1);
}

TEST(Overrides, ABoardKeepsTheGridsEdges) {
  const World world = read_pattern(rle("#r B3:P99999,20\no!"), on_board({8, 9})).world;
  EXPECT_EQ(world.board.size(), (Size{8, 9}));
  EXPECT_EQ(world.edges, Edges::dead);
}

TEST(Overrides, ARuleExcusesTheFilesButKeepsItsGridAndSymbols) {
  Overrides overrides;
  overrides.rule = parse_rule("B2").rule;
  const World world = read_pattern(rle("#r 345/2/4:P8,9\no!"), overrides).world;
  EXPECT_EQ(world.rule, overrides.rule);
  EXPECT_EQ(world.board.size(), (Size{8, 9}));
  EXPECT_EQ(read_pattern(rle("#r LifeHistory\noBC!"), overrides).world.board.population(), 2);
}

TEST(Overrides, OnlyBoardAndEdgesTogetherExcuseAGrid) {
  const PatternFile file = rle("#r B3:K8*,9\no!");
  EXPECT_EQ(refusal_to_read(file, on_board({8, 9})).cause, Cause::topology);
  EXPECT_EQ(refusal_to_read(file, {std::nullopt, std::nullopt, Edges::dead}).cause,
            Cause::topology);
  EXPECT_EQ(read_pattern(file, {Size{8, 9}, std::nullopt, Edges::dead}).world.edges, Edges::dead);
}

TEST(Overrides, ABoardMustBePossible) {
  EXPECT_EQ(refusal_to_read(rle("o!"), on_board({0, 9})).cause, Cause::format);
  EXPECT_EQ(refusal_to_read(rle("o!"), on_board({65537, 9})).cause, Cause::too_large);
}

}  // namespace
}  // namespace life::test
