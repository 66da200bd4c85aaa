// The show, through all its scenes. The model checks the pixels; these tests see that each way of
// moving on, and each showpiece, comes up.
#include <gtest/gtest.h>

#include <set>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"

namespace life::test {
namespace {

class Show : public testing::Test {
 protected:
  void start(const char* rule, int density) {
    core.send(rule_commands(parse_rule(rule).rule));
    core.send({density_command(density), reseed_command(), play_command(), show_command(true)});
    core.frame();
  }

  // Runs until the next seeding starts, and gives the groups that this scene lasted.
  int groups_of_scene() {
    core.frames_until([&] { return core.status().activity == Activity::none; });
    int frames = 0;
    core.frames_until([&] {
      ++frames;
      return core.status().activity == Activity::seeding;
    });
    return frames / core.geometry().patience;
  }

  CheckedCore core{make_core("banks", options_for())};
};

TEST_F(Show, GoesThroughEveryShowpieceAndThemeAndRoundAgain) {
  start("B3/S23", 0);
  std::set<Theme> themes;
  for (int turn = 0; turn <= std::ssize(showpiece_rows); ++turn) {
    EXPECT_EQ(groups_of_scene(), 2) << "an empty soup is quiet";
    EXPECT_EQ(core.status().showpiece, turn % std::ssize(showpiece_rows) + 1);
    EXPECT_LE(groups_of_scene(), 8);
    EXPECT_GT(core.status().population, 0U);
    EXPECT_EQ(core.status().showpiece, 0);
    themes.insert(core.status().theme);
  }
  EXPECT_EQ(themes, (std::set{Theme::dark, Theme::amber, Theme::blueprint, Theme::neon}));
}

TEST_F(Show, GivesABusySoupItsTimeAndHasNoShowpieceUnderAnotherRule) {
  start("B1357/S02468", 128);
  EXPECT_EQ(groups_of_scene(), 24);
  EXPECT_EQ(core.status().showpiece, 0);
}

}  // namespace
}  // namespace life::test
