// docs/spec/formats.md, "Macrocell".
#include "files/samples.hpp"
#include "support/bgolly.hpp"
#include "support/cases.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

TEST(Macrocell, HasTheCoordinatesThatBgollyGivesIt) {
  const std::filesystem::path path = case_path("macrocell-two-levels.mc");
  EXPECT_EQ(unbounded_cells(read_file(path)), bgolly_read(path));
}

TEST(Macrocell, KeepsRuleGridAndGeneration) {
  const World world = read_pattern(rle("[M2]\n#R B36/S23:P40,30\n#G 12\n*$\n4 0 0 0 1")).world;
  EXPECT_EQ(to_string(world.rule), "B36/S23");
  EXPECT_EQ(world.generation, 12);
  EXPECT_EQ(world.board.size(), (Size{40, 30}));
  EXPECT_EQ(live_cells(world.board), (Cells{{20, 16}}));
}

TEST(Macrocell, MayBeOneLeafOrNone) {
  EXPECT_EQ(unbounded_cells("[M2]\n$.*$"), (Cells{{-3, -2}}));
  EXPECT_EQ(unbounded_cells("[M2] (golly 3.3)\n#R B3/S23\n"), Cells{});
}

TEST(Macrocell, MayHaveCellStatesInPlaceOfLeaves) {
  const std::string nodes = "1 0 3 2 1\n2 0 0 1 0\n3 0 2 0 0\n4 3 0 0 0\n";
  EXPECT_EQ(unbounded_cells("[M2]\n#R LifeHistory\n" + nodes), (Cells{{-3, -5}, {-3, -4}}));
  EXPECT_TRUE(is_refused("[M2]\n" + nodes, Cause::state, "line 2, column 5"));
}

TEST(Macrocell, ABrokenTreeIsRefused) {
  for (const std::string line : {"4 2 0 0 0", "4 9 0 0 0", "5 1 0 0 0", "4 1 0 0", "4 1 0 0 0 0",
                                 "0 0 0 0 0", "4 -1 0 0 0", "........*$", "$$$$$$$$*", "o$"}) {
    EXPECT_TRUE(is_refused("[M2]\n*$\n" + line, Cause::node, "line 3")) << line;
  }
  EXPECT_TRUE(is_refused("[M2]\n64 0 0 0 0", Cause::too_large));
}

TEST(Macrocell, IsRefusedIfItIsCutShort) {
  const std::string cut = "[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0\n";
  EXPECT_TRUE(is_refused(cut, Cause::node, "cut short"));
  EXPECT_EQ(unbounded_cells(cut + "5 2 3 0 0\n").size(), 2);
}

TEST(Macrocell, ASmallPatternMayLieDeepInAVastTree) {
  std::string text = "[M2]\n.*$..*$***$\n";
  for (int level = 4; level <= 61; ++level) {
    text += std::to_string(level) + " " + std::to_string(level - 3) + " 0 0 0\n";
  }
  EXPECT_EQ(shape_of(read_pattern(rle(text)).world.board), glider_cells);
}

TEST(Macrocell, ABombIsRefusedWhetherOrNotItFitsABoard) {
  // One live row in eight: 2^16 a side is exactly the bound, and a second row is past it.
  EXPECT_EQ(summarise_pattern(rle(tiled_macrocell("*$", 16))).population, 1U << 26);
  for (const int level : {16, 17, 35, 61}) {
    const PatternFile bomb = rle(tiled_macrocell("*$*$", level));
    EXPECT_TRUE(is_refused(bomb.bytes, Cause::too_large, "64 MiB")) << level;
    EXPECT_EQ(refusal_of([&] { return read_unbounded(bomb); }).cause, Cause::too_large);
  }
}

TEST(Macrocell, EmptyNodesAreNotWalked) {
  EXPECT_EQ(unbounded_cells(tiled_macrocell("$", 61)), Cells{});
}

TEST(Macrocell, HasAtMostAMillionNodes) {
  std::string text = "[M2]\n";
  for (int i = 0; i <= 1'000'000; ++i) text += "$\n";
  EXPECT_TRUE(is_refused(text, Cause::too_large, "line 1000002"));
}

}  // namespace
}  // namespace life::test
