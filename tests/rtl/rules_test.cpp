// Rules beyond birth and survival, from the text in a file to the table stage, against bgolly.
#include <gtest/gtest.h>

#include <map>

#include "life/soup.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/core_machine.hpp"
#include "rtl/cores.hpp"
#include "rtl/rule_texts.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

PatternFile file_with_rule(const std::string& rule) {
  return {FileKind::rle, "x = 1, y = 1, rule = " + rule + "\no!"};
}

// Its 10,240 cells hold each of the 512 neighbourhoods some twenty times.
class RuleInAFile : public testing::Test {
 protected:
  // `rule` must be spelt as it is written, so that bgolly gets this very text.
  void expect_as_in_bgolly(const std::string& rule, std::uint64_t generations) {
    SCOPED_TRACE(rule);
    core.load(file_with_rule(rule));
    ASSERT_EQ(core.status().fault, Cause::none);
    core.reseed();
    const World start = core.save();
    ASSERT_EQ(to_string(start.rule), rule);

    core.send({run_to_command(generations)});
    core.frames(2);
    const Board result = core.save().board;
    EXPECT_GT(result.population(), 0U);
    EXPECT_TRUE(same_board(bgolly_advance(start, generations), result));
  }

  CheckedCore core{make_core("wide", options_for())};
};

class EveryLetter : public RuleInAFile, public testing::WithParamInterface<int> {};

TEST_P(EveryLetter, OfThisCountRunsAsInBgolly) {
  for (const char letter : letters_of_count.at(GetParam())) {
    const std::string shape = std::to_string(GetParam()) + letter;
    expect_as_in_bgolly("B" + shape + "/S", 1);
    expect_as_in_bgolly("B/S" + shape, 1);
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryLetter, testing::Range(1, 8));

TEST_F(RuleInAFile, MixedLettersAndOtherNeighbourhoodsRunAsInBgolly) {
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    core.send({edges_command(edges)});
    for (const char* rule : {"B3/S2-i34q", "B2-a3ce8/S01e4-tz5y6k7c8", "B2/S013V", "B134/S24V",
                             "B2/S34H", "B1356/S0256H"}) {
      expect_as_in_bgolly(rule, 5);
    }
  }
}

TEST(RandomRules, GiveTheSameRuleOrCauseAsTheReader) {
  const std::uint32_t seed = seed_to_replay().value_or(1);
  Dice dice(seed);
  CheckedCore core(make_core("one_word", options_for(seed)), seed);
  std::map<Family, int> accepted;
  int refused = 0;
  for (int n = 0; n < 1000; ++n) {
    core.load(file_with_rule(random_rule_text(dice)));
    ++(core.status().fault == Cause::none ? accepted[core.status().rule.family] : refused);
  }
  EXPECT_GT(refused, 100);
  for (const Family family :
       {Family::totalistic, Family::von_neumann, Family::hexagonal, Family::isotropic}) {
    EXPECT_GT(accepted[family], 50) << "family " << static_cast<int>(family);
  }
}

// The loader reads neither tables nor names, so the machine must hand them over by commands.
class RuleFromTheHost : public testing::Test {
 protected:
  RuleFromTheHost() {
    sim::RtlOptions options = options_for();
    options.verify = true;
    machine = sim::make_core_machine(make_core("quick", options), options);
  }

  void expect_as_in_bgolly(const sim::Start& start) {
    machine->start(start, {});
    EXPECT_TRUE(same_world(std::get<World>(start.world), machine->save()));
    machine->advance(4);
    EXPECT_TRUE(same_board(bgolly_advance(std::get<World>(start.world), 4), machine->save().board));
  }

  static constexpr Size board{40, 24};
  std::unique_ptr<sim::Machine> machine;
};

TEST_F(RuleFromTheHost, ATableWithNoSymmetryRunsAsInBgolly) {
  Dice dice(1);
  const Soup soup{3, 128};
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    for (const auto& source : {std::optional(soup), std::optional<Soup>()}) {
      RuleTable table;
      for (std::size_t entry = 1; entry < table.size(); ++entry) table[entry] = dice.one_in(2);
      expect_as_in_bgolly(
          {World{make_soup(board, soup), Rule::from_table(table), edges}, {}, source});
    }
  }
}

TEST_F(RuleFromTheHost, AFileMayNameItsRuleOrHaveItOverridden) {
  const PatternFile named{FileKind::rle, "x = 5, y = 5, rule = HighLife\n2b3o$bo2bo$o3bo$o2bo$3o!"};
  expect_as_in_bgolly({read_pattern(named, {board, {}, {}}).world, named, {}});

  const PatternFile plain{FileKind::rle, "x = 5, y = 5\n2b3o$bo2bo$o3bo$o2bo$3o!"};
  const Rule rule = parse_rule("B2-a3/S12k").rule;
  expect_as_in_bgolly({read_pattern(plain, {board, rule, {}}).world, plain, {}});
}

}  // namespace
}  // namespace life::test
