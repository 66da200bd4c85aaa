// How many generations the RTL runs, stated without the model.
#include <gtest/gtest.h>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

class Pace : public testing::Test {
 protected:
  void load_blinker(std::uint64_t generation) {
    core.load({FileKind::rle, "#CXRLE Gen=" + std::to_string(generation) + "\nx = 3, y = 1\n3o!"});
  }

  CheckedCore core{make_core("quick", options_for())};
};

TEST_F(Pace, FrameKShowsKTimesTheSpeed) {
  for (std::uint64_t code = 0; code <= 10; ++code) {
    core.driver().send({Op::speed, code});
    core.driver().send({Op::play});
    load_blinker(0);
    for (std::uint64_t frame = 1; frame <= 130; ++frame) {
      ASSERT_EQ(core.frame().status.generation, (frame << code) / 64) << "speed code " << code;
    }
  }
}

TEST_F(Pace, ReportsTheTopSpeedWhenAskedForMore) {
  // Seven passes fit in blanking: of five generations for Life, and of one for other rules.
  core.driver().send({Op::speed, 12});
  EXPECT_EQ(core.frame().status.speed, (Speed{16, 1}));
  core.driver().send(rule_command({0b1001000, 0b1100}));
  EXPECT_EQ(core.frame().status.speed, (Speed{4, 1}));
}

TEST_F(Pace, StopsOnExactlyTheGoalAcrossTheCountersHalves) {
  for (const std::uint64_t carry : {std::uint64_t{1} << 24, std::uint64_t{1} << 47}) {
    load_blinker(carry - 100);
    core.driver().send({Op::run_to, carry + 123});
    core.frames(6);
    EXPECT_EQ(core.status().generation, carry + 123);
    EXPECT_EQ(core.status().mode, Mode::paused);
  }
}

TEST(FixedRule, TakesLifesPlaceAsTheFastOne) {
  // Eleven passes fit in blanking: of two generations for the fixed stages' rule, and else of one.
  CheckedCore core(make_core("day_and_night", options_for()));
  core.driver().send({Op::speed, 12});
  EXPECT_EQ(core.frame().status.speed, (Speed{8, 1}));
  core.driver().send(rule_command(parse_rule("B3678/S34678").rule));
  EXPECT_EQ(core.frame().status.speed, (Speed{16, 1}));
}

class SmallSoup : public testing::TestWithParam<std::string> {};

TEST_P(SmallSoup, EqualsBgolly) {
  CheckedCore core(make_core(GetParam(), options_for()));
  for (const char* rule : {"B3/S23", "B3678/S34678", "B2/S", "B013568/S01", "B0123478/S34678"}) {
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      core.driver().send(rule_command(parse_rule(rule).rule));
      core.driver().send(edges_command(edges));
      core.reseed();
      const World start = core.save();
      core.run_to(23);
      EXPECT_TRUE(same_board(bgolly_advance(start, 23), core.save().board)) << rule;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SmallSoup,
                         testing::Values("quick", "serial", "deep", "one_word", "wide", "banks",
                                         "day_and_night"),
                         [](const auto& test) { return test.param; });

TEST(TwoCores, CanBeDestroyedInEitherOrder) {
  auto first = make_core("quick");
  make_core("quick").reset();
  first->power_on();
  std::array<Pins, 1> pins{pin_de};
  first->run(pins);
  first.reset();
  EXPECT_EQ(pins[0] & pin_de, 0U);
}

}  // namespace
}  // namespace life::test
