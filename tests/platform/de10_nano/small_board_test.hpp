// A fixture with the small, slow design of CMakeLists.txt. Times are real; there are fewer clocks.
#pragma once

#include <gtest/gtest.h>

#include "de10_nano.hpp"
#include "life/engine.hpp"
#include "small_de10_nano.hpp"

namespace life::test {

class SmallBoardTest : public testing::Test {
 protected:
  static constexpr Size board_size = small_de10_nano_geometry.board;

  void start() {
    de10.power_on();
    de10.wait_for_picture();
  }

  void start_paused() {
    de10.switches.move(pause_switch, true);
    start();
  }

  // It never settles on a torus, whatever the speed, and is back in place only every 480
  // generations.
  void load_glider() {
    ASSERT_EQ(de10.send_file("x = 3, y = 3, rule = B3/S23:T40,24\nbo$2bo$3o!"), "loaded\r\n");
  }

  [[nodiscard]] static World after(World world, std::uint64_t generations) {
    advance(*make_reference_engine(), world, generations);
    return world;
  }

  // Runs some frames. The board on the screen must move on by this many generations.
  [[nodiscard]] testing::AssertionResult plays(int generations, int frames, const Rule& rule = {},
                                               Edges edges = Edges::torus) {
    const World before{de10.board_on_screen(), rule, edges};
    const World expected = after(before, generations);
    for (const int wrong : {generations / 2, generations + 1, 2 * generations}) {
      if (wrong != generations && after(before, wrong).board == expected.board) {
        return testing::AssertionFailure() << "this board is too quiet to show a speed";
      }
    }
    de10.monitor.run_frames(frames);
    return de10.shows(expected);
  }

  De10Nano<Vsmall_de10_nano> de10{"de10", small_de10_nano_geometry, 1'152'000};
};

}  // namespace life::test
