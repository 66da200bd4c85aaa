// docs/spec/formats.md, ".MEM".
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

constexpr std::size_t mem_cells = 2'475'000;

// Its live cells are the first and the last.
PatternFile raw_corners() {
  std::string bytes(mem_cells, '\xFE');
  bytes.front() = bytes.back() = '\x01';
  return {FileKind::mem_raw, bytes};
}

// 2199 dead cells, 3 live ones, then 19318 x 128 + 94 dead.
PatternFile run_across_a_row_end() {
  return {FileKind::mem_run_length,
          std::string(17, '\x7F') + "\x16\x82" + std::string(19318, '\x7F') + '\x5D'};
}

TEST(Mem, IsKnownByExtensionAndSize) {
  EXPECT_EQ(kind_of_file("a.mem", mem_cells), FileKind::mem_raw);
  EXPECT_EQ(kind_of_file("dir.rle/A.MeM", mem_cells - 1), FileKind::mem_run_length);
  for (const char* name : {"a.rle", "a.mem.rle", "a.memo", "mem", "a.mem/b", ""}) {
    EXPECT_EQ(kind_of_file(name, mem_cells), FileKind::rle) << name;
  }
}

TEST(Mem, ARawByteCountsOnlyItsLowestBit) {
  EXPECT_EQ(live_cells(read_pattern(raw_corners()).world.board),
            (std::vector<Point>{{0, 0}, {2199, 1124}}));
}

TEST(Mem, RunsCrossRowEnds) {
  EXPECT_EQ(live_cells(read_pattern(run_across_a_row_end()).world.board),
            (std::vector<Point>{{2199, 0}, {0, 1}, {1, 1}}));
}

TEST(Mem, MustHaveExactlyTheBoardsCells) {
  for (const PatternFile& whole : {raw_corners(), run_across_a_row_end()}) {
    for (const std::string& bytes : {whole.bytes + '\0', whole.bytes.substr(1), std::string()}) {
      EXPECT_EQ(refusal_to_read({whole.kind, bytes}).cause, Cause::format);
    }
  }
  EXPECT_TRUE(refusal_to_read({FileKind::mem_run_length, "\x1F\x8B\x08"}).says("gzip"));
}

TEST(Mem, TakesTheChosenRuleAndIsCentredOnALargerBoard) {
  const Rule rule = parse_rule("B36/S23").rule;
  const World world = read_pattern(raw_corners(), {Size{2300, 1126}, rule, Edges::dead}).world;
  EXPECT_EQ(live_cells(world.board), (std::vector<Point>{{50, 1}, {2249, 1125}}));
  EXPECT_EQ(world.rule, rule);
  EXPECT_EQ(world.edges, Edges::dead);
}

TEST(Mem, IsTooLargeForASmallerBoard) {
  EXPECT_EQ(refusal_to_read(raw_corners(), on_board({2200, 1124})).cause, Cause::too_large);
}

}  // namespace
}  // namespace life::test
