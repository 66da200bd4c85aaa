// docs/formats.md, "Rules".
#include "life/rule.hpp"

#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

void expect_spellings(const char* canonical, std::initializer_list<const char*> spellings) {
  for (const char* spelling : spellings) {
    EXPECT_EQ(to_string(parse_rule(spelling).rule), canonical) << spelling;
  }
}

void expect_refused(Cause cause, std::initializer_list<const char*> spellings) {
  for (const char* spelling : spellings) {
    EXPECT_EQ(refusal_of([&] { return parse_rule(spelling); }).cause, cause) << spelling;
  }
}

TEST(Rule, HasOneBitForEachCount) { EXPECT_EQ(parse_rule("B08/S1").rule, (Rule{0x101, 0x002})); }

TEST(Rule, CaseSlashOrderAndBlanksAreFree) {
  expect_spellings("B36/S23", {"B36/S23", "b36/s23", "B36S23", "S23/B36", "S23B36", "B63/S32",
                               "B336/S23", " B3 6 /\tS23 "});
}

TEST(Rule, APartWithoutALetterIsTheOtherKind) {
  expect_spellings("B36/S23", {"23/36", "B36/23", "23/B36", "23B36", "S23/36", "36/S23"});
}

TEST(Rule, PartsMayBeEmptyOrMissing) {
  expect_spellings("B2/S", {"B2/S", "B2", "B2/", "/2", "/B2"});
  expect_spellings("B/S2", {"S2", "2/", "BS2"});
  expect_spellings("B/S", {"B", "S", "/", "B/S"});
}

TEST(Rule, KnowsTwoNames) {
  expect_spellings("B3/S23", {"Life", "LIFE", "LifeHistory", "life history"});
  EXPECT_FALSE(parse_rule("Life").history);
  EXPECT_TRUE(parse_rule("LifeHistory:T5").history);
}

TEST(Rule, RefusesMisspellings) {
  expect_refused(Cause::rule, {"", " ", "23", "B39/S23", "B3/S9", "B3/B6", "S2S3", "B3//S23",
                               "B3/S23/", "B3S2B6", ":T5", "Lif", "Life2"});
}

TEST(Rule, RefusesOtherFamiliesWhole) {
  expect_refused(Cause::rule, {"B3/S2-i34q", "B2a/S", "345/2/4", "B2/S34H", "B2/S013V", "MAPARYXfh",
                               "R2,C2,S5-9,B7-8", "HighLife", "WireWorld"});
}

TEST(Rule, ReadsGrids) {
  EXPECT_EQ(parse_rule("B3/S23").grid, std::nullopt);
  EXPECT_EQ(parse_rule("B3/S23:T31,20").grid, (Grid{Edges::torus, {31, 20}}));
  EXPECT_EQ(parse_rule("Life : p 3 1 , 20").grid, (Grid{Edges::dead, {31, 20}}));
  EXPECT_EQ(parse_rule("B3/S23:P31").grid, (Grid{Edges::dead, {31, 31}}));
  EXPECT_EQ(parse_rule("B3/S23:t0,68").grid, (Grid{Edges::torus, {0, 68}}));
}

TEST(Rule, RefusesOtherGrids) {
  expect_refused(Cause::topology, {"B3:T30+5,20", "B3:K30*,20", "B3:C30,20", "B3:S30", "B3:",
                                   "B3:T", "B3:T5,", "B3:T,5", "B3:T5,5,5", "B3:T5:T5", "B3:T-5"});
}

TEST(Rule, ABadRuleComesBeforeABadGrid) { expect_refused(Cause::rule, {"B9:K5"}); }

}  // namespace
}  // namespace life::test
