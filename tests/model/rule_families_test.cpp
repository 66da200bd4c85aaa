// Rules that are not totalistic, against bgolly, which reads each rule's text for itself.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "life/engine.hpp"
#include "life/soup.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

// All 512 neighbourhoods side by side, so that one generation tries every entry of a table.
Board every_neighbourhood() {
  Board board({32 * 3, 16 * 3});
  for (int tile = 0; tile < 512; ++tile) {
    for (int cell = 0; cell < 9; ++cell) {
      board.set(tile % 32 * 3 + cell % 3, tile / 32 * 3 + cell / 3, (tile >> cell & 1) != 0);
    }
  }
  return board;
}

void expect_as_in_bgolly(World world, const std::string& rule, int generations) {
  const Board expected = bgolly_advance(world, rule, generations);
  world.rule = parse_rule(rule).rule;
  advance(*make_reference_engine(), world, generations);
  EXPECT_TRUE(same_board(expected, world.board)) << rule;
}

void expect_table_as_in_bgolly(const std::string& rule) {
  expect_as_in_bgolly({every_neighbourhood()}, rule, 1);
}

class EveryLetter : public testing::TestWithParam<int> {};

TEST_P(EveryLetter, MatchesBgollyForBirthAndSurvival) {
  const int count = GetParam();
  const std::vector<std::string> letters{"ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
  for (const char letter : letters.at(std::min(count, 8 - count) - 1)) {
    expect_table_as_in_bgolly(fmt::format("B{}{}/S0", count, letter));
    expect_table_as_in_bgolly(fmt::format("B8/S{}{}", count, letter));
    expect_table_as_in_bgolly(fmt::format("B{0}-{1}/S{0}-{1}8", count, letter));
  }
}

INSTANTIATE_TEST_SUITE_P(Counts, EveryLetter, testing::Range(1, 8));

TEST(Neighbourhoods, MatchBgollyForEveryCount) {
  for (const auto& [suffix, most] : {std::pair{'V', 4}, {'H', 6}}) {
    for (int count = 1; count <= most; ++count) {
      expect_table_as_in_bgolly(fmt::format("B{}/S0{}", count, suffix));
      expect_table_as_in_bgolly(fmt::format("B/S{}{}", count, suffix));
    }
  }
}

std::string random_map(std::mt19937& random) {
  const std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string rule = "MAP";
  rule += digits[random() % 32];  // without B0, which bgolly runs by a trick
  for (int i = 0; i < 84; ++i) rule += digits[random() % 64];
  return rule + digits[random() % 4 * 16];
}

TEST(Tables, MatchBgollyAndAreWrittenBack) {
  std::mt19937 random(1);
  for (int i = 0; i < 8; ++i) {
    const std::string rule = random_map(random);
    expect_table_as_in_bgolly(rule);
    EXPECT_EQ(to_string(parse_rule(rule).rule), rule);
  }
}

TEST(EveryFamily, MatchesBgollyAtBothKindsOfEdge) {
  std::mt19937 random(2);
  const std::string map = random_map(random);
  for (const std::string rule : {"B3/S2-i34q", "B2/S013V", "B2/S34H", map.c_str()}) {
    for (const Edges edges : {Edges::torus, Edges::dead}) {
      expect_as_in_bgolly({make_soup({65, 31}, {}), Rule{}, edges}, rule, 12);
    }
  }
}

class IsotropicPattern : public testing::TestWithParam<const char*> {};

TEST_P(IsotropicPattern, RunsAsInBgolly) {
  const PatternFile file =
      read_pattern_file(std::filesystem::path("/usr/share/golly/Patterns") / GetParam());
  std::string rule = file.bytes.substr(file.bytes.find("rule = ", file.bytes.find("x = ")) + 7);
  rule.resize(rule.find_first_of("\r\n"));
  const World world = read_pattern(file).world;
  EXPECT_EQ(world.rule, parse_rule(rule).rule);
  EXPECT_EQ(world.rule.family(), Family::isotropic);
  expect_as_in_bgolly(world, rule, 20);
}

INSTANTIATE_TEST_SUITE_P(
    Golly, IsotropicPattern,
    testing::Values("Non-Totalistic/JustFriends/oscillators.rle",
                    "Non-Totalistic/JustFriends/p137loop.rle",
                    "Non-Totalistic/JustFriends/p384drifter.rle",
                    "Non-Totalistic/JustFriends/p8256c4dirtyrake.rle",
                    "Non-Totalistic/JustFriends/spaceships.rle",
                    "Non-Totalistic/Sierpinski-builder.rle", "Non-Totalistic/horiship-guns.rle",
                    "Non-Totalistic/infinite-binary-ruler-generator.rle",
                    "Non-Totalistic/intergalactic-cruise-ship-factory.rle",
                    "Non-Totalistic/limited-spacefiller.rle", "Non-Totalistic/p42-knightship.rle",
                    "Non-Totalistic/reflectorless-rotating-oscillator-puffer.rle",
                    "Non-Totalistic/rr14gun.rle", "Other-Rules/b2ein-spaceships-and-rakes.rle"));

}  // namespace
}  // namespace life::test
