// Start-up, and every entry of the menu but those that load and save.
#include <algorithm>
#include <map>

#include "mister.hpp"

namespace life::test {
namespace {

class MisterMenu : public MisterTest {
 protected:
  [[nodiscard]] std::vector<std::string> values_of(const std::string& option) const {
    return firmware.menu.status_item(option).values;
  }

  [[nodiscard]] double percent_alive() const {
    return 100.0 * status().population / (board_size().width * board_size().height);
  }
};

TEST_F(MisterMenu, StartsOnARunningSoupBeforeTheFirmwareSpeaks) {
  power_on();
  settle();
  EXPECT_GT(percent_alive(), 10);
  EXPECT_EQ(generations_in(3), 3);
  EXPECT_TRUE(shows({world().board, {}, Edges::torus, status().generation}));
}

TEST_F(MisterMenu, StartsRunningWithTheSavedSettingsEvenIfTheySayPaused) {
  start({{"State", "Paused"},
         {"Fast-forward", "On"},
         {"Speed", "2"},
         {"Rule", "Maze"},
         {"Edges", "Dead"},
         {"Analog output", "Scaler"}});
  EXPECT_GT(percent_alive(), 10);
  EXPECT_EQ(generations_in(3), 6);
  EXPECT_EQ(to_string(status().rule), "B3/S12345");
  EXPECT_EQ(status().edges, Edges::dead);
  EXPECT_TRUE(wires.vga_scaler.read());

  EXPECT_EQ(firmware.value_of("State"), "Running");
  EXPECT_EQ(firmware.value_of("Fast-forward"), "Off");
  EXPECT_EQ(firmware.value_of("Speed"), "2");
  EXPECT_EQ(firmware.value_of("Rule"), "Maze");
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
  EXPECT_EQ(message(), "");
}

TEST_F(MisterMenu, TheFirstSoupHasTheSavedDensity) {
  start({{"Density", "20%"}, {"Speed", "1/64"}});
  ASSERT_EQ(status().generation, 0);
  EXPECT_NEAR(percent_alive(), 20, 2.5);
}

TEST_F(MisterMenu, PausesStepsAndRunsOn) {
  start_paused();
  const World paused = world();
  EXPECT_EQ(generations_in(2), 0);
  select("Step");
  EXPECT_TRUE(shows(after(paused, 1)));

  choose("State", "Running");
  EXPECT_EQ(generations_in(2), 2);
  select("Step");
  EXPECT_EQ(generations_in(2), 0);
  EXPECT_EQ(firmware.value_of("State"), "Paused");
}

TEST_F(MisterMenu, EachSpeedIsWhatItSays) {
  start_paused();
  ASSERT_EQ(values_of("Speed").size(), 13);
  for (const std::string& value : values_of("Speed")) {
    choose("Speed", value);
    // Four stages reach 16.
    EXPECT_EQ(to_string(status().speed), value == "32" || value == "64" ? "16" : value);
  }
}

TEST_F(MisterMenu, FastForwardGoesOnAndOff) {
  start();
  choose("Fast-forward", "On");
  EXPECT_GT(generations_in(1), 16);
  choose("Fast-forward", "Off");
  EXPECT_EQ(generations_in(2), 2);
}

TEST_F(MisterMenu, EachReseedGivesANewBoard) {
  start_paused();
  std::vector<Board> boards;
  for (int soup = 0; soup < 6; ++soup) {
    select("Random soup");
    EXPECT_EQ(status().generation, 0);
    EXPECT_EQ(std::ranges::count(boards, world().board), 0);
    boards.push_back(world().board);
  }
}

TEST_F(MisterMenu, EachDensityIsWhatItSays) {
  start_paused();
  for (const std::string& value : values_of("Density")) {
    const World before = world();
    choose("Density", value);
    EXPECT_TRUE(shows(before));
    select("Random soup");
    EXPECT_NEAR(percent_alive(), std::stod(value), 2.5);
  }
}

TEST_F(MisterMenu, ClearEmptiesTheBoard) {
  start_paused();
  select("Clear");
  EXPECT_TRUE(shows({Board(board_size())}));
}

const std::map<std::string, std::string> named_rules{{"Life", "B3/S23"},
                                                     {"HighLife", "B36/S23"},
                                                     {"Day and Night", "B3678/S34678"},
                                                     {"Seeds", "B2/S"},
                                                     {"Life without Death", "B3/S012345678"},
                                                     {"Maze", "B3/S12345"},
                                                     {"Morley", "B368/S245"},
                                                     {"2x2", "B36/S125"},
                                                     {"Diamoeba", "B35678/S5678"},
                                                     {"Replicator", "B1357/S1357"},
                                                     {"Coral", "B3/S45678"},
                                                     {"Anneal", "B4678/S35678"}};

TEST_F(MisterMenu, EachRuleIsTheOneItNames) {
  start_paused();
  for (const std::string& name : values_of("Rule")) {
    choose("Rule", name);
    EXPECT_EQ(to_string(status().rule), name == "From file" ? "B3/S23" : named_rules.at(name));
  }
}

TEST_F(MisterMenu, MovesToTheRuleOfAFile) {
  start_paused();
  for (const auto& [name, rule] : named_rules) {
    load("cell.rle", "x = 1, y = 1, rule = " + rule + "\no!");
    EXPECT_EQ(firmware.value_of("Rule"), name);
    EXPECT_EQ(to_string(status().rule), rule);
  }
}

TEST_F(MisterMenu, KeepsAnUnnamedRuleUnderFromFile) {
  start_paused();
  load("cell.rle", "x = 1, y = 1, rule = B345/S5\no!");
  EXPECT_EQ(firmware.value_of("Rule"), "From file");
  EXPECT_EQ(to_string(status().rule), "B345/S5");

  choose("Rule", "Seeds");
  EXPECT_EQ(to_string(status().rule), "B2/S");
  choose("Rule", "From file");
  EXPECT_EQ(to_string(status().rule), "B345/S5");

  load("cell.rle", "o!");
  EXPECT_EQ(firmware.value_of("Rule"), "Life");
}

TEST_F(MisterMenu, EdgesFollowTheUserAndAFileWithAGrid) {
  start_paused();
  choose("Edges", "Dead");
  EXPECT_EQ(status().edges, Edges::dead);
  load("no-grid.rle", "o!");
  EXPECT_EQ(status().edges, Edges::dead);
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");

  load("torus.rle", "x = 1, y = 1, rule = B3/S23:T120,75\no!");
  EXPECT_EQ(firmware.value_of("Edges"), "Torus");
  load("plane.rle", "x = 1, y = 1, rule = B3/S23:P120,75\no!");
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
  EXPECT_EQ(status().edges, Edges::dead);

  choose("Edges", "Torus");
  EXPECT_EQ(status().edges, Edges::torus);
}

TEST_F(MisterMenu, AFileLeavesTheOtherOptionsAlone) {
  const Firmware::Settings settings{
      {"Speed", "1/4"}, {"Density", "80%"}, {"Aspect ratio", "4:3"}, {"Analog output", "Scaler"}};
  start(settings);
  load("cell.rle", "x = 1, y = 1, rule = B2/S\no!");
  ASSERT_EQ(firmware.value_of("Rule"), "Seeds");
  for (const auto& [option, value] : settings) EXPECT_EQ(firmware.value_of(option), value);
}

TEST_F(MisterMenu, VideoOptionsReachTheFramework) {
  start_paused();
  using Ratio = std::pair<std::uint32_t, std::uint32_t>;
  const std::map<std::string, Ratio> ratios{{"16:9", {16, 9}},
                                            {"4:3", {4, 3}},
                                            {"Full screen", {0, 0}},
                                            {"[ARC1]", {1, 0}},
                                            {"[ARC2]", {2, 0}}};
  for (const std::string& value : values_of("Aspect ratio")) {
    choose("Aspect ratio", value);
    EXPECT_EQ(Ratio(wires.video_arx.read(), wires.video_ary.read()), ratios.at(value));
  }

  EXPECT_FALSE(wires.vga_scaler.read());
  choose("Analog output", "Scaler");
  EXPECT_TRUE(wires.vga_scaler.read());
}

TEST_F(MisterMenu, EachKindOfResetStartsARunningSoupAndKeepsTheSettings) {
  start({{"Rule", "HighLife"}, {"Edges", "Dead"}, {"Speed", "2"}});
  const std::function<void()> from_menu = [&] { select("Reset"); };
  const std::function<void()> from_button = [&] {
    firmware.hold_user_button(true);
    firmware.hold_user_button(false);
  };
  const std::function<void()> from_framework = [&] {
    wires.reset.write(true);
    monitor.run_frames(1);
    wires.reset.write(false);
  };

  for (const std::function<void()>& reset : {from_menu, from_button, from_framework}) {
    firmware.choose("State", "Paused");
    firmware.choose("Fast-forward", "On");
    firmware.type(Key::right);
    select("Clear");
    reset();
    settle();

    EXPECT_GT(percent_alive(), 10);
    EXPECT_EQ(generations_in(2), 4);
    EXPECT_TRUE(
        shows({world().board, parse_rule("B36/S23").rule, Edges::dead, status().generation}));
    EXPECT_EQ(firmware.value_of("State"), "Running");
    EXPECT_EQ(firmware.value_of("Fast-forward"), "Off");
  }
}

}  // namespace
}  // namespace life::test
