// Bouncing keys and switches, as docs/de10-nano.md describes them.
#include <algorithm>
#include <string>
#include <vector>

#include "small_board_test.hpp"

namespace life::test {
namespace {

class De10NanoControls : public SmallBoardTest {
 protected:
  // Each board that the screen shows from the key's first touch, but for the blank of a seeding.
  std::vector<Board> boards_shown_while_pressing(Key key) {
    std::vector<Board> boards{de10.board_on_screen()};
    for (const bool down : {true, false}) {
      de10.keys.move(key, !down);
      for (int frame = 0; frame < 12; ++frame) {
        de10.monitor.run_frames(1);
        const Board board = de10.board_on_screen();
        if (board != boards.back() && board.population() > 0) boards.push_back(board);
      }
    }
    boards.erase(boards.begin());
    return boards;
  }
};

TEST_F(De10NanoControls, StartsOnARunningSoup) {
  sc_core::sc_start(100 * de10.clock.period());
  EXPECT_EQ(de10.leds.read() & (locked_led | hdmi_led | loading_led | refused_led), 0U);
  start();
  EXPECT_GT(de10.board_on_screen().population(), 50U);
  EXPECT_TRUE(plays(1, 1));
  EXPECT_TRUE(plays(5, 5));
  EXPECT_EQ(de10.leds.read(), locked_led | hdmi_led);
}

TEST_F(De10NanoControls, ObeysSwitchesThatAreOnAtPowerUp) {
  de10.switches.move(dead_edges_switch, true);
  de10.switches.move(low_speed_switch, true);
  start_paused();
  EXPECT_NEAR(de10.board_on_screen().population(), 480, 60);
  EXPECT_TRUE(plays(0, 10, {}, Edges::dead));
  de10.set(pause_switch, false);
  EXPECT_TRUE(plays(2, 16, {}, Edges::dead));
}

TEST_F(De10NanoControls, EachPressGivesOneNewSoup) {
  start_paused();
  std::vector<Board> seen{de10.board_on_screen()};
  for (int press = 0; press < 4; ++press) {
    const std::vector<Board> soups = boards_shown_while_pressing(reseed_key);
    ASSERT_EQ(soups.size(), 1U);
    EXPECT_NEAR(soups[0].population(), 480, 60);
    EXPECT_EQ(std::ranges::count(seen, soups[0]), 0);
    seen.push_back(soups[0]);
  }
}

TEST_F(De10NanoControls, ASoupKeepsTheRuleInUse) {
  start();
  ASSERT_EQ(de10.send_file("x = 1, y = 1, rule = B34/S34\no!"), "loaded\r\n");
  de10.press(reseed_key);
  EXPECT_TRUE(plays(2, 2, parse_rule("B34/S34").rule));
}

TEST_F(De10NanoControls, PausesStepsOnceAPressAndPlaysOn) {
  start();
  de10.set(pause_switch, true);
  EXPECT_TRUE(plays(0, 5));
  const Zoom zoom = de10.status().zoom;
  for (int press = 0; press < 3; ++press) {
    const std::vector<Board> next{after({de10.board_on_screen()}, 1).board};
    EXPECT_TRUE(boards_shown_while_pressing(step_key) == next);
    EXPECT_TRUE(de10.lit(paused_led));
  }
  de10.set(pause_switch, false);
  EXPECT_FALSE(de10.lit(paused_led));
  EXPECT_TRUE(plays(3, 3));
  EXPECT_EQ(de10.status().zoom, zoom);
}

TEST_F(De10NanoControls, AHeldStepKeyRepeatsUntilTheSwitchSaysPlay) {
  start_paused();
  load_glider();
  de10.hold(step_key, true);
  de10.monitor.run_frames(16);
  EXPECT_TRUE(plays(5, 10));

  const Zoom zoom = de10.status().zoom;
  de10.set(pause_switch, false);
  EXPECT_TRUE(plays(10, 10));
  EXPECT_EQ(de10.status().zoom, zoom);
}

TEST_F(De10NanoControls, WhilePlayingTheStepKeyGoesRoundTheZooms) {
  start();
  std::vector<std::string> zooms;
  for (int press = 0; press < Zoom::codes; ++press) {
    de10.press(zoom_key);
    zooms.push_back(to_string(de10.status().zoom));
  }
  EXPECT_EQ(zooms, (std::vector<std::string>{"8", "16", "32", "64", "1/2", "1", "2", "4"}));
  EXPECT_FALSE(de10.lit(paused_led));
}

TEST_F(De10NanoControls, TheZoomGoesOnFromThatOfAFileAndDoesNotRepeat) {
  start();
  load_glider();
  EXPECT_EQ(to_string(de10.status().zoom), "8");
  de10.hold(zoom_key, true);
  EXPECT_TRUE(plays(30, 30));
  EXPECT_EQ(to_string(de10.status().zoom), "16");
}

TEST_F(De10NanoControls, AStepDuringARefusedFileDoesNotOutlastTheSwitch) {
  start_paused();
  de10.serial.send("<html>");
  de10.press(step_key);
  de10.set(pause_switch, false);
  ASSERT_EQ(de10.answer(), "refused: format\r\n");
  de10.monitor.run_frames(2);
  EXPECT_TRUE(plays(3, 3));
}

TEST_F(De10NanoControls, TwoSwitchesChooseAmongFourSpeeds) {
  start();
  load_glider();
  EXPECT_TRUE(plays(8, 8));
  de10.set(low_speed_switch, true);
  EXPECT_TRUE(plays(2, 16));

  // A frame has 14 slots, each of four generations. Bands differ, so only the top one can be told.
  de10.set(high_speed_switch, true);
  const std::uint64_t generation = de10.status().generation;
  de10.monitor.run_frames(3);
  EXPECT_EQ(de10.status().generation - generation, 3U * 14 * 4);

  de10.set(low_speed_switch, false);
  EXPECT_TRUE(plays(3 * 16, 3));
}

TEST_F(De10NanoControls, AFileOverridesTheEdgesSwitchUntilItMovesOrASoupComes) {
  start();
  de10.set(dead_edges_switch, true);
  de10.press(reseed_key);
  EXPECT_TRUE(plays(3, 3, {}, Edges::dead));

  // It lies along two edges, so each kind gives other cells.
  const auto load = [&](const std::string& grid) {
    de10.set(pause_switch, true);
    ASSERT_EQ(de10.send_file("x = 40, y = 24, rule = B3/S23" + grid + "\n40o$o$o$o20$39o!"),
              "loaded\r\n");
  };
  const auto steps_with = [&](Edges edges) {
    const World before{de10.board_on_screen(), {}, edges};
    de10.press(step_key);
    return de10.shows(after(before, 1));
  };

  load(":T40,24");
  EXPECT_TRUE(steps_with(Edges::torus));
  de10.press(reseed_key);
  EXPECT_TRUE(steps_with(Edges::dead));

  load("");
  EXPECT_TRUE(steps_with(Edges::open));
  de10.press(reseed_key);
  EXPECT_TRUE(steps_with(Edges::dead));

  load("");
  de10.set(dead_edges_switch, false);
  EXPECT_TRUE(steps_with(Edges::torus));
  de10.set(dead_edges_switch, true);
  EXPECT_TRUE(steps_with(Edges::dead));
}

}  // namespace
}  // namespace life::test
