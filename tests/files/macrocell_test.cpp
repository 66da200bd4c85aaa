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
}

TEST(Macrocell, IsRefusedIfItIsCutShort) {
  const std::string cut = "[M2]\n*$\n4 1 0 0 0\n4 0 1 0 0\n";
  EXPECT_TRUE(is_refused(cut, Cause::node, "cut short"));
  EXPECT_EQ(unbounded_cells(cut + "5 2 3 0 0\n").size(), 2);
}

// A glider, with each level's node in the same quarter of the next.
std::string glider_in_quarter(int quarter, int top_level) {
  std::string text = "[M2]\n.*$..*$***$\n";
  for (int level = 4; level <= top_level; ++level) {
    text += std::to_string(level);
    for (int i = 0; i < 4; ++i) text += " " + std::to_string(i == quarter ? level - 3 : 0);
    text += "\n";
  }
  return text;
}

TEST(Macrocell, ASmallPatternMayLieDeepInAVastTree) {
  EXPECT_EQ(shape_of(read_pattern(rle(glider_in_quarter(0, 61))).world.board), glider_cells);
  constexpr std::int64_t half = std::int64_t{1} << 60;
  EXPECT_EQ(read_unbounded(rle(glider_in_quarter(0, 61))).world.plane.live_box(),
            (Box{{-half, 1 - half}, {3, 3}}));
  // The levels may be any number, if the cells are near the middle.
  EXPECT_EQ(unbounded_cells(glider_in_quarter(0, 200) + "201 0 0 0 198\n"),
            (Cells{{1, 1}, {2, 2}, {0, 3}, {1, 3}, {2, 3}}));
}

TEST(Macrocell, ACellPastThePlaneIsRefused) {
  for (const int level : {62, 63, 64, 65, 200}) {
    for (const int quarter : {0, 1, 2, 3}) {
      EXPECT_TRUE(is_refused(glider_in_quarter(quarter, level), Cause::too_large, "64-bit"));
    }
  }
}

TEST(Macrocell, IsNotUnpacked) {
  const PatternFile file = rle(tiled_macrocell("**$**$", 33));
  const PatternSummary summary = summarise_pattern(file, {}, Space::automatic);
  EXPECT_EQ(summary.population, std::uint64_t{1} << 62);
  constexpr std::int64_t half = std::int64_t{1} << 32;
  EXPECT_EQ(summary.box, (Box{{-half, 1 - half}, {2 * half - 6, 2 * half - 6}}));
  EXPECT_EQ(written(Format::macrocell, read_for_conversion(file, {}, Space::automatic)),
            "[M2] (life)\n#R B3/S23\n" + file.bytes.substr(5));
  EXPECT_TRUE(is_refused(file.bytes, Cause::too_large, "hashlife")) << "on a board";
}

TEST(Macrocell, APopulationPast64BitsIsRefused) {
  EXPECT_EQ(read_unbounded(rle(tiled_macrocell("***$", 34))).world.plane.population(),
            std::uint64_t{3} << 62);
  for (const int level : {34, 35, 61}) {
    EXPECT_TRUE(is_refused(tiled_macrocell("**$**$", level), Cause::too_large, "population"));
  }
}

TEST(Macrocell, EmptyNodesAreNotWalked) {
  EXPECT_EQ(unbounded_cells(tiled_macrocell("$", 99)), Cells{});
}

TEST(LongMacrocell, HasABoundOnItsLines) {
  std::string text = "[M2]\n";
  for (int i = 0; i <= 1 << 25; ++i) text += "$\n";
  EXPECT_TRUE(is_refused(text, Cause::too_large, "line 33554434"));
}

TEST(Macrocell, OtherFormatsRefuseWhatOnlyItCanHold) {
  const UnboundedWorld vast = read_unbounded(rle(tiled_macrocell("*$", 30))).world;
  for (const Format format :
       {Format::rle, Format::life106, Format::plaintext, Format::png, Format::mem}) {
    std::ostringstream out;
    const Refusal refusal = refusal_of([&] { return write_pattern(out, format, vast); });
    EXPECT_TRUE(refusal.cause == Cause::too_large && refusal.says(".mc")) << refusal.message;
    EXPECT_EQ(out.str(), "");
  }
}

TEST(Macrocell, KeepsRuleGridGenerationAndCommentsWhenWritten) {
  const Comments comments = "#N Glider\n#O R. K. Guy\n#C Goes south-east.\n";
  for (const std::string rule :
       {"B3/S23", "B2-a/S12", "B03/S23", "B0123478/S34678", "B2/S34H:T40,31", "B3/S23:P0,9"}) {
    const AnyWorld world =
        read_any(rle("#CXRLE Pos=-4,1 Gen=77\n#r " + rule + "\nbo$2bo$3o!")).world;
    std::ostringstream out;
    EXPECT_EQ(write_pattern(out, Format::macrocell, world, comments), Notes{});
    const AnyReading again = read_any(rle(out.str()));
    EXPECT_TRUE(again.world == world) << out.str();
    EXPECT_EQ(again.comments, comments);
  }
  EXPECT_EQ(unbounded_cells(written(Format::macrocell, UnboundedWorld{})), Cells{});
}

// bgolly runs what we write, and we read what it writes.
TEST(Macrocell, GoesToBgollyAndBack) {
  const TempFolder folder;
  const std::filesystem::path ours = folder.path() / "ours.mc";
  const std::filesystem::path plain = folder.path() / "plain.rle";
  for (const std::string rule : {"B36/S23", "B2-a/S12", "B0123478/S34678"}) {
    const UnboundedWorld world{
        {random_board({70, 21}, 1), {-300, 12'345}}, parse_rule(rule).rule, 6};
    write_file(ours, written(Format::macrocell, world));
    write_file(plain, written(Format::rle, world));
    EXPECT_EQ(bgolly_read(ours), cells_of(world.plane)) << rule;
    const UnboundedWorld later = read_unbounded(rle(bgolly_macrocell(ours, 10))).world;
    EXPECT_EQ(cells_of(later.plane), bgolly_read(plain, 10)) << rule;
    EXPECT_EQ(later.generation, 16);
    EXPECT_EQ(later.rule, world.rule);
  }
}

}  // namespace
}  // namespace life::test
