// docs/spec/formats.md, "Rules".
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

TEST(Rule, KnowsLifeAndLifeHistory) {
  expect_spellings("B3/S23", {"Life", "LIFE", "LifeHistory", "life history"});
  EXPECT_EQ(parse_rule("Life").states, 2);
  EXPECT_EQ(parse_rule("LifeHistory:T5").states, 7);
}

TEST(Rule, KnowsOtherNamesSpeltLoosely) {
  expect_spellings("B36/S23", {"HighLife", "high life", "HIGH-LIFE"});
  expect_spellings("B3678/S34678", {"Day & Night", "day and night", "DayNight", "Day_and_Night"});
  expect_spellings("B2/S", {"Seeds", "seeds:T9"});
  expect_spellings("B36/S125", {"2x2"});
  expect_spellings("B3/S23", {"Conway's Life"});
  EXPECT_EQ(name_of(parse_rule("34678/3678").rule), "Day & Night");
  EXPECT_EQ(name_of(Rule{}), "Life");
  EXPECT_EQ(name_of(parse_rule("B3/S23H").rule), std::nullopt);
}

TEST(Rule, ReadsShapes) {
  expect_spellings("B3/S2-i34q", {"B3/S2-i34q", "b3s4Q32ACEKN", "2-i34q/3", "B3/S2a2-ai34qq",
                                  "B3 / S2 - i 3 4 q", "B3_S2-i34q"});
  const RuleSummary rule = parse_rule("B1e4z/S08").rule.summary();
  EXPECT_EQ(
      rule,
      (RuleSummary{
          Family::isotropic, 0x12, 0x101, {0, 4, 0, 0, 0x1000}, {1, 0, 0, 0, 0, 0, 0, 0, 1}}));
}

TEST(Rule, WithAllShapesOrNoneIsTotalistic) {
  EXPECT_EQ(parse_rule("B1-ce3a3-a/S2aceikn3").rule, Rule{});
}

TEST(Rule, IsWrittenWithAMinusOnlyIfThatIsShorter) {
  expect_spellings("B1c2ace/S2-ik", {"B1-e2-ikn/S2acen"});
  expect_spellings("B4aceijkn/S4-rtwyz", {"B4-qrtwyz/S4aceijknq"});
}

TEST(Rule, ReadsOtherNeighbourhoods) {
  expect_spellings("B2/S013V", {"B2/S013V", "013/2v"});
  expect_spellings("B26/SH", {"B26H", "/62 h"});
  EXPECT_EQ(parse_rule("B2/S34H:P9").rule.family(), Family::hexagonal);
}

TEST(Rule, RefusesMisplacedShapesAndSuffixes) {
  expect_refused(Cause::rule, {"B0a",  "B8a",   "B1a",   "B2j",    "B3t", "B5z", "B6y",  "B7i",
                               "B2-",  "B2--a", "B2a-c", "B-2",    "Ba",  "B0-", "B5V",  "B2/S7H",
                               "B2eV", "B1ceH", "B2VH",  "B2V/S3", "V",   "23H", "LifeV"});
}

// Life.
const std::string life_map =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

TEST(Rule, ReadsAndWritesTables) {
  const Rule rule = parse_rule(life_map).rule;
  EXPECT_EQ(rule.family(), Family::table);
  EXPECT_EQ(rule.table(), Rule{}.table());
  EXPECT_EQ(to_string(rule), life_map);
  EXPECT_EQ(parse_rule(life_map + "==:T9").rule, rule);
  expect_refused(Cause::rule, {(life_map + "A").c_str(), (life_map.substr(0, 88) + "?").c_str()});
}

TEST(Rule, StrobesIfEmptySpaceIsBornAndFullSpaceDies) {
  for (const char* text : {"B0/S7", "B01/S3V", "B0/S5H"}) {
    EXPECT_TRUE(parse_rule(text).rule.strobes()) << text;
  }
  for (const char* text : {"B1/S", "B0/S8", "B0/S4V", "B0/S6H"}) {
    EXPECT_FALSE(parse_rule(text).rule.strobes()) << text;
  }
}

TEST(Rule, RefusesMisspellings) {
  expect_refused(Cause::rule, {"", " ", "23", "B39/S23", "B3/S9", "B3/B6", "S2S3", "B3//S23",
                               "B3/S23/", "B3S2B6", ":T5", "Lif", "Life2"});
}

TEST(Rule, AnyRuleMayHaveGollysMarkedStates) {
  expect_spellings("B36/S23", {"B36/S23History", "HighLifeHistory", "b36s23 super"});
  expect_spellings("B2/S34H", {"B2/S34HHistory"});
  EXPECT_EQ(parse_rule("LifeSuper").states, 26);
  expect_refused(Cause::rule, {"History", "Super", "LifeHistorySuper"});
}

TEST(Rule, AGridWithNoSidesIsThePlane) { EXPECT_EQ(parse_rule("B3/S23:T0,0").grid, std::nullopt); }

TEST(Rule, RefusesOtherFamiliesWhole) {
  expect_refused(Cause::rule, {"345/2/4", "MAPARYXf", "R2,C2,S5-9,B7-8", "WireWorld"});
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
