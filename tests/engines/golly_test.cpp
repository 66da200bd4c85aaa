// Real patterns through every engine, against bgolly.
#include <gtest/gtest.h>

#include <bit>

#include "life/engine.hpp"
#include "life/files.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

std::vector<RealPattern> patterns_where(bool (*wanted)(const RealPattern&)) {
  std::vector<RealPattern> patterns = real_patterns();
  std::erase_if(patterns, [&](const RealPattern& pattern) { return !wanted(pattern); });
  return patterns;
}

bool has_birth_on_zero(const RealPattern& pattern) { return pattern.rule.starts_with("B0"); }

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

  std::vector<std::string_view> engines{"block", "simd"};
  if (!has_birth_on_zero(pattern)) engines.emplace_back("sparse");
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
                           return !pattern.grid && !pattern.is_mem() && !has_birth_on_zero(pattern);
                         })),
                         NameOfFile());

}  // namespace
}  // namespace life::test
