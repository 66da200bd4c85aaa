// Files sent down the serial cable: what the screen then shows, and what the board answers.
#include <string>
#include <vector>

#include "small_board_test.hpp"

namespace life::test {
namespace {

const std::string loaded = "loaded\r\n";
const std::string acorn = "x = 7, y = 3, rule = B3/S23\nbo5b$3bo3b$2o2b3o!\n";
const std::string r_pentomino = "x = 3, y = 3\nb2o$2o$bo!";

// Several times as long as the queue, with no `!`.
std::string long_file() {
  std::string file = "x = 40, y = 24\n";
  for (int row = 0; row < 24; ++row) {
    file += std::to_string(row + 1) + "b2obo" + std::to_string(row % 5 + 1) + "b3o2bo$\n";
  }
  return file;
}

class De10NanoUart : public SmallBoardTest {
 protected:
  [[nodiscard]] testing::AssertionResult shows_file(const std::string& file) const {
    return de10.shows(world_from_rle(file, board_size));
  }

  void expect_loads(const std::string& file) {
    EXPECT_EQ(de10.send_file(file), loaded);
    EXPECT_TRUE(shows_file(file));
    EXPECT_EQ(de10.leds.read(), locked_led | hdmi_led | paused_led);
  }

  void expect_refusal(const std::string& cause, unsigned code) {
    EXPECT_EQ(de10.answer(), "refused: " + cause + "\r\n");
    EXPECT_TRUE(de10.lit(refused_led));
    EXPECT_EQ(de10.leds.read() >> 5, code);
  }

  // Returns as a soup begins, which keeps a file waiting for two frames.
  void start_reseeding() {
    de10.keys.move(reseed_key, false);
    de10.run_until([&] { return de10.status().activity == Activity::seeding; }, 50);
  }

  const World empty{Board(board_size)};
};

TEST_F(De10NanoUart, LoadsOneFileAfterAnotherAtExactRateAndTwoPercentOff) {
  start_paused();
  for (const double error : {0.02, 0.0, -0.02}) {
    SCOPED_TRACE(error);
    de10.serial.rate_error = error;
    expect_loads(error == 0 ? acorn : long_file());
  }
}

TEST_F(De10NanoUart, PlaysAFileUnderItsOwnRuleAndEdges) {
  start();
  const std::string file = "x = 5, y = 5, rule = B36/S23:P40,24\n2b3o$bo2bo$o3bo$o2bo$3o!";
  de10.serial.send(file);
  de10.run_for(100);
  EXPECT_TRUE(de10.lit(loading_led));
  EXPECT_TRUE(de10.shows(empty));
  de10.run_until([&] { return !de10.lit(loading_led); }, 200);

  const World world = world_from_rle(file, board_size);
  EXPECT_TRUE(de10.shows(world));
  de10.monitor.run_frames(12);
  EXPECT_TRUE(de10.shows(after(world, 12)));
  EXPECT_EQ(de10.serial.received, loaded);
}

TEST_F(De10NanoUart, PlaysIsotropicAndHexagonalRules) {
  start_paused();
  for (const std::string rule : {"B3/S2-i34q", "B2/S34H"}) {
    SCOPED_TRACE(rule);
    expect_loads("x = 7, y = 3, rule = " + rule + "\n3o2b2o$3bo$b3ob2o!");
    de10.set(pause_switch, false);
    EXPECT_EQ(to_string(de10.status().rule), rule);
    EXPECT_TRUE(plays(1, 1, parse_rule(rule).rule));
    de10.set(pause_switch, true);
  }
}

TEST_F(De10NanoUart, LoadsPlaintextAQuarterOfTheWayIn) {
  start_paused();
  EXPECT_EQ(de10.send_file("!Name: Glider\r\n.O\r\n..O\r\nOOO"), loaded);
  EXPECT_EQ(live_cells(de10.board_on_screen(), {board_size.width / 4, board_size.height / 4}),
            (std::vector<Point>{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}));
}

TEST_F(De10NanoUart, NamesAFaultInTheHeaderAndKeepsTheBoard) {
  start_paused();
  const World soup{de10.board_on_screen()};
  struct Refusal {
    const char* file;
    const char* cause;
    unsigned code;
  };
  for (const auto& [file, cause, code] : {Refusal{"<html>\n", "format", 1},
                                          {"x = 1, y = 1, rule = B9/S\no!", "rule", 2},
                                          {"x = 1, y = 1, rule = B3/S23:K40,24\no!", "topology", 3},
                                          {"x = 41, y = 1\no!", "too large", 5}}) {
    de10.serial.send(file);
    expect_refusal(cause, code);
    EXPECT_TRUE(de10.shows(soup));
  }
  expect_loads(acorn);
}

TEST_F(De10NanoUart, ALaterFaultPausesUntilTheNextFileOrSoup) {
  start();
  for (const bool by_file : {true, false}) {
    de10.serial.send("x = 3, y = 1\n2oB!\n" + acorn);
    expect_refusal("state", 4);
    de10.serial.send("<html>\n");
    expect_refusal("format", 1);
    EXPECT_TRUE(de10.shows(empty));
    EXPECT_TRUE(de10.lit(paused_led));

    if (by_file) {
      EXPECT_EQ(de10.send_file(acorn), loaded);
    } else {
      de10.press(reseed_key);
    }
    EXPECT_TRUE(plays(3, 3));
    EXPECT_FALSE(de10.lit(paused_led));
  }
}

TEST_F(De10NanoUart, ASoupAskedForDuringABadFilePlays) {
  start();
  de10.serial.send("x = 3, y = 1\n2oB!");
  de10.press(reseed_key);
  expect_refusal("state", 4);
  de10.monitor.run_frames(2);
  EXPECT_TRUE(plays(3, 3));
}

TEST_F(De10NanoUart, AFileEndsAfter250MillisecondsOfSilenceAndNoSooner) {
  start_paused();
  for (const std::string& part : {acorn.substr(0, 33), acorn.substr(33)}) {
    de10.serial.send(part);
    while (de10.serial.sending()) sc_core::sc_start(milliseconds(0.01));
    sc_core::sc_start(milliseconds(249.5));
    EXPECT_EQ(de10.serial.received, "");
  }
  de10.run_for(10);
  EXPECT_EQ(de10.serial.received, loaded);
  EXPECT_TRUE(shows_file(acorn));
}

TEST_F(De10NanoUart, ASilenceOf251MillisecondsPartsTwoFiles) {
  start_paused();
  de10.serial.send(r_pentomino);
  while (de10.serial.sending()) sc_core::sc_start(milliseconds(0.01));
  sc_core::sc_start(milliseconds(251));
  de10.serial.send(acorn);
  de10.run_for(300);
  EXPECT_EQ(de10.serial.received, loaded + loaded);
  EXPECT_TRUE(shows_file(acorn));
}

TEST_F(De10NanoUart, DropsWhatFollowsTheEndMark) {
  start_paused();
  de10.serial.send(r_pentomino);
  de10.run_for(100);
  EXPECT_EQ(de10.send_file("\n" + long_file() + "<html>"), loaded);
  EXPECT_TRUE(shows_file(r_pentomino));
  de10.run_for(270);
  EXPECT_EQ(de10.serial.received, "");
}

TEST_F(De10NanoUart, TakesAFileAtPowerUp) {
  de10.switches.move(pause_switch, true);
  de10.power_on();
  sc_core::sc_start(40 * de10.clock.period());
  expect_loads(acorn);
}

TEST_F(De10NanoUart, QueuesAFileThatComesWhileTheCoreSeeds) {
  start_paused();
  start_reseeding();
  expect_loads(long_file());
}

// The power-up soup keeps a file waiting for two frames, which is just too long for this queue.
TEST_F(De10NanoUart, ReportsAnOverrunAndTakesTheFileTheSecondTime) {
  de10.switches.move(pause_switch, true);
  de10.power_on();
  sc_core::sc_start(40 * de10.clock.period());
  de10.serial.send(long_file());
  expect_refusal("overrun", 6);
  EXPECT_TRUE(de10.shows(empty));
  expect_loads(long_file());
}

TEST_F(De10NanoUart, RefusesAFileWithAGarbledByteEvenInAComment) {
  start_paused();
  for (const char* start :
       {"x = 3, y = 3\n3o$", "x = 3, y = 3\n3o$\n#C so far so", "OOO\n.", "OOO\n!so far so"}) {
    de10.serial.send(start);
    de10.serial.send_without_stop_bit('o');
    de10.serial.send("\nooo\n!");
    expect_refusal("framing", 7);
    EXPECT_TRUE(de10.shows(empty));
    expect_loads(acorn);
  }
}

TEST_F(De10NanoUart, ReportsAGarbledByteAfterTheEndMarkButPlaysTheFile) {
  start();
  de10.serial.send("x = 3, y = 1\n2oB!");
  expect_refusal("state", 4);
  de10.serial.send(acorn);
  de10.serial.send_without_stop_bit('\n');
  expect_refusal("framing", 7);
  EXPECT_TRUE(plays(3, 3));
}

TEST_F(De10NanoUart, AGlitchIsNoFileAndABreakLeavesTheBoard) {
  start_paused();
  const World soup{de10.board_on_screen()};
  de10.serial.send_low(0.3);
  de10.run_for(20);
  EXPECT_FALSE(de10.lit(loading_led));

  de10.serial.send_low(200);
  expect_refusal("framing", 7);
  EXPECT_TRUE(de10.shows(soup));
}

TEST_F(De10NanoUart, LosingLockInMidFileStartsAfresh) {
  start_paused();
  de10.serial.send(acorn.substr(0, 33));
  de10.run_for(20);
  de10.pll_locked.write(false);
  de10.power_on();
  de10.run_for(270);
  EXPECT_EQ(de10.serial.received, "");
  EXPECT_GT(de10.board_on_screen().population(), 300U);
  expect_loads(acorn);
}

}  // namespace
}  // namespace life::test
