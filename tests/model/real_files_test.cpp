// The reader on files as people write them, against recorded answers and against bgolly.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "life/engine.hpp"
#include "model/refusal.hpp"
#include "support/bgolly.hpp"
#include "support/cases.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

class CaseFile : public testing::TestWithParam<Case> {};

TEST_P(CaseFile, GivesItsRowOfTheTable) {
  const Case& row = GetParam();
  const PatternFile file = read_pattern_file(row.path);
  ASSERT_EQ(refusal_to_read(file).cause, row.cause);
  if (row.cause != Cause::none) return;
  const World world = read_pattern(file).world;
  EXPECT_EQ(world.board.live_box().size, row.size);
  EXPECT_EQ(world.board.population(), row.population);
  EXPECT_EQ(to_string(world.rule), row.rule);
  EXPECT_EQ(shape_of(world.board), row.cells);
}

INSTANTIATE_TEST_SUITE_P(Cases, CaseFile, testing::ValuesIn(all_cases()), NameOfFile());

TEST(CaseFiles, KeepTheirGridPositionAndGeneration) {
  const World torus = read_pattern(read_pattern_file(case_path("rule-torus.rle"))).world;
  EXPECT_EQ(torus.board.size(), (Size{31, 20}));
  EXPECT_EQ(torus.edges, Edges::torus);
  const World placed = read_pattern(read_pattern_file(case_path("rle-position.rle"))).world;
  EXPECT_EQ(placed.board.live_box().corner, (Point{1100 - 40, 562 + 17}));
  EXPECT_EQ(placed.generation, 250);
}

TEST(Placement, MatchesBgollyOnOddAndEvenGrids) {
  const TempFolder folder;
  const std::filesystem::path path = folder.path() / "placed.rle";
  for (const char* grid : {"T20,15", "P21,16"}) {
    for (const char* position : {"", "#CXRLE Pos=-10,-7\n", "#CXRLE Pos=2,1\n"}) {
      for (const char* size : {"x = 3, y = 3", "x = 4, y = 6", "x = 1, y = 1", "x = 0, y = 0"}) {
        const std::string text =
            fmt::format("{}{}, rule = B3/S23:{}\nbo$2bo$3o!\n", position, size, grid);
        write_file(path, text);
        const Board board = read_pattern(rle(text)).world.board;
        EXPECT_TRUE(same_board(bgolly_read_board(path, board.size()), board)) << text;
      }
    }
  }
}

class RealFile : public RealPatternTest {};

TEST_P(RealFile, HasItsKnownCells) {
  const RealPattern& pattern = GetParam();
  const World world = read_pattern(read_pattern_file(pattern.path)).world;
  EXPECT_EQ(world.board.live_box().size, pattern.size);
  EXPECT_EQ(world.board.population(), pattern.population);
  EXPECT_EQ(world.board.size() == default_board_size, pattern.fits_default_core());
  if (pattern.is_mem()) {
    EXPECT_EQ(world.board.live_box().corner, pattern.corner);
    return;
  }
  EXPECT_EQ(to_string(world.rule), pattern.rule);
  if (!is_for_the_core(pattern.path)) return;  // tests/files compares these, with no board to scan

  // Without a grid, Golly's coordinates have nothing to do with our board.
  const std::vector<Point> by_golly = bgolly_read(pattern.path);
  ASSERT_FALSE(by_golly.empty());
  const Size size = world.board.size();
  const Point first = live_cells(world.board).at(0);
  const Point origin = pattern.grid ? Point{size.width / 2, size.height / 2}
                                    : Point{first.x - by_golly[0].x, first.y - by_golly[0].y};
  EXPECT_EQ(live_cells(world.board, origin), by_golly);
}

INSTANTIATE_TEST_SUITE_P(Patterns, RealFile, testing::ValuesIn(real_patterns()), NameOfFile());

class RunningPattern : public RealPatternTest {};

TEST_P(RunningPattern, MatchesBgolly) {
  constexpr int generations = 31;
  Overrides overrides;
  overrides.rule = parse_rule(GetParam().rule).rule;
  World world = read_pattern(read_pattern_file(GetParam().path), overrides).world;
  if (world.edges == Edges::open) world.edges = Edges::torus;  // which bgolly runs in one go
  const Board expected = bgolly_advance(world, generations);
  advance(*make_reference_engine(), world, generations);
  EXPECT_TRUE(same_board(expected, world.board));
}

std::vector<RealPattern> patterns_on_modest_boards() {
  std::vector<RealPattern> patterns = real_patterns();
  std::erase_if(patterns, [](const RealPattern& pattern) {
    return pattern.size.width > default_board_size.width;
  });
  return patterns;
}

INSTANTIATE_TEST_SUITE_P(Patterns, RunningPattern, testing::ValuesIn(patterns_on_modest_boards()),
                         NameOfFile());

}  // namespace
}  // namespace life::test
