// Summaries and conversions, which choose no board, on real files too.
#include "files/samples.hpp"
#include "support/bgolly.hpp"
#include "support/cases.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

std::string as_rle(const PatternFile& file, const Overrides& overrides = {}) {
  return written(Format::rle, read_for_conversion(file, overrides));
}

TEST(Conversion, EveryCaseLoadsAsItsSourceDoes) {
  for (const Case& row : all_cases()) {
    SCOPED_TRACE(row.path);
    const PatternFile file = read_pattern_file(row.path);
    ASSERT_EQ(refusal_of([&] { return summarise_pattern(file); }).cause, row.cause);
    if (row.cause != Cause::none) continue;
    EXPECT_EQ(summarise_pattern(file).box.size, row.size);
    EXPECT_EQ(summarise_pattern(file).population, row.population);
    const Reading source = read_pattern(file);
    const Reading converted = read_pattern(rle(as_rle(file)));
    EXPECT_TRUE(same_world(source.world, converted.world));
    EXPECT_EQ(converted.grid, source.grid);
  }
}

TEST(Conversion, KeepsCommentsPositionAndAnOpenGrid) {
  EXPECT_EQ(as_rle(rle("#N Dot\n#CXRLE Pos=5000,-7 Gen=3\n#O Me\n#r 23/36\no!")),
            "#CXRLE Pos=5000,-7 Gen=3\n#N Dot\n#O Me\nx = 1, y = 1, rule = B36/S23\no!\n");
  EXPECT_EQ(as_rle(rle("x = 3, y = 1, rule = B3/S23:T0,68\n3o!")),
            "#CXRLE Pos=-1,0 Gen=0\nx = 3, y = 1, rule = B3/S23:T0,68\n3o!\n");
  EXPECT_EQ(written(Format::plaintext, read_for_conversion(rle("#Life 1.05\n#D Dot\n#N\n*"))),
            "!Dot\nO\n");
}

TEST(Conversion, CommentsSurvivePlaintextWhereverTheyStood) {
  const std::string cells =
      written(Format::plaintext,
              read_for_conversion(rle("#N Dot\n#O Me\n#C Rule: none\n#C\n#C  indented\n# "
                                      "bare\nx=1,y=1\n#C amid\no! after\nthe end\n2bo$3o!")));
  EXPECT_EQ(
      read_for_conversion(rle(cells)).comments,
      "#N Dot\n#O Me\n#C Rule: none\n#C\n#C  indented\n#C bare\n#C amid\n#C after\n#C the end\n");
}

TEST(Conversion, BlanksTheControlCharactersOfAComment) {
  const std::string text("#C \0x\0\x1b\ty\xC3\xA9\no!", 14);
  EXPECT_EQ(written(Format::plaintext, read_for_conversion(rle(text))), "!  x  \ty\xC3\xA9\nO\n");
}

TEST(Conversion, AddsAGridOnlyIfAsked) {
  EXPECT_EQ(as_rle(rle("#CXRLE Pos=5000,0\no!"), {Size{9, 8}, {}, Edges::dead}),
            "#CXRLE Pos=0,0 Gen=0\nx = 1, y = 1, rule = B3/S23:P9,8\no!\n");
}

TEST(Conversion, HoldsTheCellsInTheSmallerForm) {
  EXPECT_TRUE(std::holds_alternative<Plane>(read_for_conversion(rle("o60000$60000bo!")).cells));
  EXPECT_TRUE(std::holds_alternative<Board>(read_for_conversion(rle("999o$999o!")).cells));
}

class RealConversion : public RealPatternTest {};

TEST_P(RealConversion, KeepsSizeAndPopulation) {
  const PatternFile file = read_pattern_file(GetParam().path);
  const PatternSummary summary = summarise_pattern(file);
  EXPECT_EQ(summary.box.size, GetParam().size);
  EXPECT_EQ(summary.population, GetParam().population);
  const Plane plane = read_unbounded(rle(as_rle(file))).world.plane;
  EXPECT_EQ(plane.live_box(), summary.box);
  EXPECT_EQ(plane.population(), GetParam().population);

  constexpr std::uint64_t most_that_bgolly_lists_quickly = 100'000;
  if (is_for_the_core(GetParam().path) || summary.population > most_that_bgolly_lists_quickly)
    return;
  EXPECT_EQ(cells_of(read_unbounded(file).world.plane), bgolly_read(GetParam().path));
}

INSTANTIATE_TEST_SUITE_P(Patterns, RealConversion, testing::ValuesIn(real_patterns()),
                         NameOfFile());

}  // namespace
}  // namespace life::test
