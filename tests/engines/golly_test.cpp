// Real patterns through every engine, against bgolly.
#include <gtest/gtest.h>

#include <bit>
#include <sstream>

#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

std::vector<RealPattern> patterns_where(bool (*wanted)(const RealPattern&)) {
  std::vector<RealPattern> patterns = real_patterns();
  std::erase_if(patterns, [&](const RealPattern& pattern) { return !wanted(pattern); });
  return patterns;
}

std::vector<Point> cells_of(const Plane& plane) {
  std::vector<Point> cells;
  for (const CellWord& word : plane.words()) {
    for (std::uint64_t left = word.cells; left != 0; left &= left - 1) {
      cells.push_back({word.x + std::countr_zero(left), word.y});
    }
  }
  return cells;
}

class PatternOnABoard : public RealPatternTest {};

TEST_P(PatternOnABoard, RunsAsInBgollyOnEveryEngine) {
  constexpr int generations = 64 + 8 + 1;  // a whole pass of each engine, and part of one
  const RealPattern& pattern = GetParam();
  Overrides overrides;
  if (pattern.is_mem()) overrides.rule = parse_rule(pattern.rule).rule;
  if (!pattern.is_mem() && !pattern.grid) {
    // So tight that what the pattern sends out wraps.
    overrides.board = Size{pattern.size.width + 21, pattern.size.height + 22};
  }
  const World start = read_pattern(read_pattern_file(pattern.path), overrides).world;
  const Board expected = bgolly_advance(start, generations);

  std::vector<std::string_view> engines{"simd", "sparse"};
#ifdef LIFE_TEST_GPU
  engines.emplace_back("gpu");
#endif
  for (const std::string_view name : engines) {
    World world = start;
    advance(*make_engine(name), world, generations);
    EXPECT_TRUE(same_board(expected, world.board)) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(, PatternOnABoard,
                         testing::ValuesIn(patterns_where([](const RealPattern& pattern) {
                           return pattern.size.width <= 2200 && pattern.size.height <= 2200;
                         })),
                         NameOfFile());

class PatternOnThePlane : public RealPatternTest {};

TEST_P(PatternOnThePlane, RunsAsInBgolly) {
  constexpr int generations = 203;
  const auto engine = make_engine("sparse");
  engine->load(read_unbounded(read_pattern_file(GetParam().path)).world);
  engine->advance(generations);

  const std::vector<Point> cells = cells_of(std::get<UnboundedWorld>(engine->unload()).plane);
  const std::vector<Point> expected = bgolly_read(GetParam().path, generations);
  ASSERT_EQ(cells.size(), expected.size());
  EXPECT_TRUE(cells == expected);  // too many to print
}

INSTANTIATE_TEST_SUITE_P(, PatternOnThePlane,
                         testing::ValuesIn(patterns_where([](const RealPattern& pattern) {
                           return !pattern.grid && !pattern.is_mem();
                         })),
                         NameOfFile());

// A soup, saved at an odd generation so that both programs must continue from there.
TEST(RuleOnThePlane, OfEveryFamilyRunsAsInBgolly) {
  const TempFolder folder;
  for (const char* rule :
       {"B3/S2-i34q", "B2/S013V", "B2/S34H", "B013568/S01", "B0123478/S34678", "B01e2a/S1c2",
        "B02/S1V", "B0124/S036H", "MAPARYXfh", "MAPFmgXfn5oF4B+gH4A6AAXaA", "W30", "w110"}) {
    const Plane soup(make_soup({70, 20}, {5, 100}), {-60, -9});
    std::ostringstream cells;
    write_pattern(cells, Format::rle, UnboundedWorld{soup, {}, 5});
    // So that bgolly reads the rule in this spelling, and not as we would write it.
    std::string text = cells.str();
    text.replace(text.find("B3/S23"), 6, rule);
    write_file(folder.path() / "soup.rle", text);
    for (const int generations : {1, 2, 131}) {
      const auto engine = make_automatic_engine();
      engine->load(read_any({FileKind::rle, text}).world);
      engine->advance(generations);
      EXPECT_TRUE(cells_of(std::get<UnboundedWorld>(engine->unload()).plane) ==
                  bgolly_read(folder.path() / "soup.rle", generations))
          << rule << " after " << generations;
    }
  }
}

TEST(Strip, EndsInOneDirectionAsInBgolly) {
  const TempFolder folder;
  for (const std::string grid : {"T0,21", "P0,21", "T70,0", "P9,0"}) {
    const std::string text = "x = 3, y = 3, rule = B3/S23:" + grid + "\nb2o$2o$bo!";
    const auto engine = make_automatic_engine();
    engine->load(read_any({FileKind::rle, text}).world);
    engine->advance(400);
    write_file(folder.path() / "r.rle", text);
    EXPECT_TRUE(cells_of(std::get<UnboundedWorld>(engine->unload()).plane) ==
                bgolly_read(folder.path() / "r.rle", 1, 400))
        << grid;
  }
}

}  // namespace
}  // namespace life::test
