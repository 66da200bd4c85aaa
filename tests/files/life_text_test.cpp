// docs/spec/formats.md, "Life 1.05 and 1.06", and the placement of files with coordinates.
#include "files/samples.hpp"

namespace life::test {
namespace {

TEST(Life105, BlocksAreJoinedAndAnEmptyLineIsNoRow) {
  const std::string text = "#Life 1.05\n*\n#P -2 3\n*.*\n\n.\n*\n#P\n**\x1A";
  EXPECT_EQ(unbounded_cells(text), (Cells{{0, 0}, {1, 0}, {-2, 3}, {0, 3}, {-2, 5}}));
  EXPECT_EQ(summarise_pattern(rle(text)).population, 5);
}

TEST(Life105, TheLastRuleLineCounts) {
  const auto rule = [](const std::string& lines) {
    return to_string(read_pattern(rle("#Life 1.05\n" + lines + "*")).world.rule);
  };
  EXPECT_EQ(rule("#R 23/36\n"), "B36/S23");
  EXPECT_EQ(rule("#R 23/36\n#N\n"), "B3/S23");
  EXPECT_EQ(rule("#R 23/36\n#N Replicator\n"), "B36/S23");
}

TEST(Life105, FaultsNameTheirPlace) {
  EXPECT_TRUE(is_refused("#Life 1.05\n.O", Cause::format, "line 2, column 2"));
  EXPECT_TRUE(is_refused("#Life 1.05\n#P 1\n*", Cause::format, "line 2, column 5"));
  EXPECT_TRUE(is_refused("#Life 1.05\r\n#R 345/2/4\r\n*", Cause::rule, "line 2, column 4"));
}

TEST(Life106, TakesAnyOrderRepeatsAndBlanks) {
  const std::string text = "\xEF\xBB\xBF\n#Life 1.06\r\n 5\t-1 \r\n\r\n#D note\r-64 +2\n5 -1";
  EXPECT_EQ(unbounded_cells(text), (Cells{{5, -1}, {-64, 2}}));
  EXPECT_EQ(summarise_pattern(rle(text)).population, 2);
}

TEST(Life106, ALineIsTwoWholeNumbers) {
  for (const std::string line : {"1", "1 2 3", "1,2", "1.5 2", "1-2", "- 1 2", "x y"}) {
    EXPECT_TRUE(is_refused("#Life 1.06\n" + line, Cause::format, "line 2")) << line;
  }
  EXPECT_TRUE(is_refused("#Life 1.06\n18446744073709551617 0", Cause::too_large, "line 2"));
}

TEST(Coordinates, AreKeptIfEveryCellIsOnTheBoardAndOtherwiseCentred) {
  const auto corner = [](const std::string& cells) {
    return read_pattern(rle("#Life 1.06\n" + cells), on_board({10, 7}))
        .world.board.live_box()
        .corner;
  };
  EXPECT_EQ(corner("-5 -3\n4 3"), (Point{0, 0}));
  EXPECT_EQ(corner("3 3\n4 3"), (Point{8, 6}));
  for (const char* off :
       {"3 0\n5 0", "-6 0\n-4 0", "0 4\n2 4", "0 -4\n2 -4", "0 9876543210\n2 9876543210"}) {
    EXPECT_EQ(corner(off), (Point{4, 3})) << off;
  }
  EXPECT_EQ(refusal_to_read(rle("#Life 1.06\n0 0\n10 0"), on_board({10, 7})).cause,
            Cause::too_large);
}

TEST(Coordinates, ABoardSizedFromThePatternCentresIt) {
  const Reading reading = read_pattern(rle("#Life 1.06\n0 0\n2200 9"));
  EXPECT_EQ(reading.world.board.size(), (Size{2368, 138}));
  EXPECT_EQ(reading.world.board.live_box().corner, (Point{84, 64}));
  EXPECT_EQ(reading.notes.size(), 1);
  EXPECT_EQ(read_pattern(rle("#Life 1.06\n0 0\n65535 0")).world.board.size().width, 65536);
  EXPECT_TRUE(is_refused("#Life 1.06\n0 0\n65536 0", Cause::too_large, "unbounded"));
  EXPECT_TRUE(is_refused("#Life 1.06\n0 0\n4294967296 0", Cause::too_large));
}

TEST(Coordinates, AGridsOpenSideGrowsByItself) {
  const Reading reading = read_pattern(rle("#Life 1.06\n#R B3/S23:P0,20\n0 0\n2200 9"));
  EXPECT_EQ(reading.world.board.size(), (Size{2368, 20}));
  EXPECT_EQ(reading.world.edges, Edges::dead);
  EXPECT_EQ(reading.grid, (Grid{Edges::dead, {0, 20}}));
}

}  // namespace
}  // namespace life::test
