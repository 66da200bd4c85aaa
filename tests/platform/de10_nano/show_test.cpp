// The show runs from power-up, and only what the user does interrupts it.
#include <functional>
#include <vector>

#include "small_board_test.hpp"

namespace life::test {
namespace {

class De10NanoShow : public SmallBoardTest {
 protected:
  static constexpr int frames_until_left_alone = 16 * small_de10_nano_geometry.patience;

  // For how many frames in a row, up to the limit, the show is on or off.
  int frames_while_showing_is(bool showing, int limit) {
    int frames = 0;
    for (; frames < limit && de10.status().showing == showing; ++frames) de10.monitor.run_frames(1);
    return frames;
  }
};

TEST_F(De10NanoShow, IsOnAtPowerUpWhereverTheOtherSwitchesStand) {
  for (unsigned positions = 0; positions < 8; ++positions) {
    SCOPED_TRACE(positions);
    de10.pll_locked.write(false);
    de10.switches.move(dead_edges_switch, (positions & 1U) != 0);
    de10.switches.move(low_speed_switch, (positions & 2U) != 0);
    de10.switches.move(high_speed_switch, (positions & 4U) != 0);
    sc_core::sc_start(milliseconds(Contacts::bounce_ms));
    de10.power_on();
    de10.monitor.run_frames(3);

    EXPECT_EQ(frames_while_showing_is(true, 10), 10);
    EXPECT_EQ(to_string(de10.status().zoom), "4");
    EXPECT_EQ(de10.status().edges == Edges::dead, (positions & 1U) != 0);
    EXPECT_EQ(de10.status().settings.fast_forward, positions >= 6);
  }
}

TEST_F(De10NanoShow, GoesOnFromOneSoupToTheNext) {
  de10.switches.move(high_speed_switch, true);
  start();
  std::vector<Board> soups;
  de10.run_until(
      [&] {
        EXPECT_TRUE(de10.status().showing);
        const bool new_soup = de10.status().generation == 0;
        if (new_soup) soups.push_back(de10.board_on_screen());
        return soups.size() == 2;
      },
      5000);
  EXPECT_FALSE(soups[0] == soups[1]);
  EXPECT_TRUE(plays(16, 1));
}

TEST_F(De10NanoShow, EachControlInterruptsItForAWhile) {
  start();
  const std::vector<std::function<void()>> moves{
      [&] { de10.press(reseed_key); }, [&] { de10.press(zoom_key); },
      [&] { de10.set(dead_edges_switch, true); }, [&] { de10.set(low_speed_switch, true); }};
  for (const auto& move : moves) {
    ASSERT_TRUE(de10.status().showing);
    move();
    // The wait began while the contact was still being given time to settle.
    EXPECT_NEAR(frames_while_showing_is(false, 2 * frames_until_left_alone),
                frames_until_left_alone - 8, 8);
  }
}

TEST_F(De10NanoShow, LeavesALoadedPatternAlone) {
  start();
  load_glider();
  EXPECT_TRUE(plays(frames_until_left_alone + 40, frames_until_left_alone + 40));
  EXPECT_FALSE(de10.status().showing);
}

}  // namespace
}  // namespace life::test
