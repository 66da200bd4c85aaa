// Start-up, and every entry of the menu but those that load and save.
#include <algorithm>
#include <functional>
#include <map>

#include "mister.hpp"

namespace life::test {
namespace {

class MisterMenu : public MisterTest {
 protected:
  [[nodiscard]] std::vector<std::string> values_of(const std::string& option) const {
    return firmware.menu.status_item(option).values;
  }

  [[nodiscard]] std::string edge_options() const {
    return firmware.value_of("Edges") + " " + firmware.value_of("Open edges");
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
  EXPECT_TRUE(status().showing);
}

TEST_F(MisterMenu, TheShowOutlastsTheStartUpResetAndSavedSettingsUntilAKey) {
  start({{"Rule", "HighLife"}, {"Density", "30%"}, {"Theme", "Neon"}, {"Tool", "Acorn"}});
  EXPECT_EQ(status().settings.theme, Theme::neon);
  EXPECT_EQ(status().settings.tool, Tool::acorn);
  const View before = view();
  monitor.run_frames(4);
  EXPECT_TRUE(status().showing);
  EXPECT_NE(view().middle, before.middle);
  EXPECT_EQ(firmware.value_of("Zoom"), "4");

  type(Key::left_shift);
  EXPECT_FALSE(status().showing);
  EXPECT_EQ(firmware.value_of("Show mode"), "On");
}

TEST_F(MisterMenu, SavedAsOffTheShowLeavesNoTraceUntilItIsChosen) {
  start({{"Show mode", "Off"}});
  EXPECT_FALSE(status().settings.show);
  EXPECT_EQ(to_string(status().zoom), "1");
  EXPECT_EQ(middle(), from_centre(0, 0));
  choose("Show mode", "On");
  EXPECT_TRUE(status().showing);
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

TEST_F(MisterMenu, TheFirstSoupHasTheSavedDensityAndZoom) {
  start({{"Density", "20%"}, {"Speed", "1/64"}, {"Zoom", "8"}});
  EXPECT_EQ(to_string(status().zoom), "8");
  ASSERT_EQ(status().generation, 0);
  EXPECT_NEAR(percent_alive(), 20, 2.5);
}

TEST_F(MisterMenu, ASavedZoomLeavesKeepInViewOnButAChosenOneTurnsItOff) {
  start({{"Keep in view", "On"}, {"Zoom", "8"}, {"Age and trails", "Off"}});
  monitor.run_frames(2);
  EXPECT_TRUE(status().settings.follow);
  EXPECT_FALSE(status().settings.trails);
  choose("Zoom", "16");
  monitor.run_frames(3);
  EXPECT_FALSE(status().settings.follow);
  EXPECT_EQ(firmware.value_of("Keep in view"), "Off");
}

TEST_F(MisterMenu, ZoomToFitComesBackToTheCells) {
  start_paused();
  load("glider.rle", "x = 3, y = 3\nbo$2bo$3o!");
  const View framed = view();
  choose("Zoom", "1/2");
  ASSERT_NE(view().zoom, framed.zoom);
  select("Zoom to fit");
  EXPECT_EQ(view().zoom, framed.zoom);
  EXPECT_EQ(view().middle, framed.middle);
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

// The other tests start with junk, but the FPGA's registers start at zero.
struct ZeroAtPowerOn {
  ZeroAtPowerOn() { Verilated::randReset(0); }
};
class MisterFromZero : ZeroAtPowerOn, public MisterTest {};

TEST_F(MisterFromZero, EachSoupHasANewSeed) {
  start_paused();
  select("Random soup");
  const std::uint32_t seed = status().settings.seed;
  select("Random soup");
  EXPECT_NE(status().settings.seed, seed);
}

TEST_F(MisterMenu, EachDensityIsWhatItSays) {
  start_paused();
  for (const std::string& value : values_of("Density")) {
    const World before = world();
    choose("Density", value);
    EXPECT_TRUE(shows(before));
    EXPECT_NEAR(status().settings.density, 2.56 * std::stod(value), 0.5);
    select("Random soup");
    EXPECT_NEAR(percent_alive(), std::stod(value), 2.5);
  }
}

TEST_F(MisterMenu, ClearEmptiesTheBoard) {
  start_paused();
  select("Clear");
  EXPECT_TRUE(shows({Board(board_size())}));
}

TEST_F(MisterMenu, EachOptionOfPictureAndPenIsWhatItSays) {
  start_paused();
  const int requests = firmware.status_requests;
  const auto on_or_off = [](bool on) { return std::string(on ? "on" : "off"); };
  const std::map<std::string, std::function<std::string()>> in_the_core{
      {"Zoom", [&] { return to_string(status().zoom); }},
      {"Theme", [&] { return std::string(to_string(status().settings.theme)); }},
      {"Cell borders", [&] { return on_or_off(status().settings.borders); }},
      {"Status line", [&] { return on_or_off(status().settings.status_line); }},
      {"Tool", [&] { return std::string(to_string(status().settings.tool)); }},
      {"Brush size", [&] { return std::to_string(brush_side(status().settings)); }},
      {"Turn stamp", [&] { return std::to_string(90 * status().settings.turn); }},
      {"Mirror stamp", [&] { return on_or_off(status().settings.mirror); }}};

  for (const auto& [option, read] : in_the_core) {
    for (const std::string& value : values_of(option)) {
      choose(option, value);
      EXPECT_STRCASEEQ(read().c_str(), value.c_str()) << option;
    }
  }
  EXPECT_TRUE(status().settings.mirror);  // the turns share its command
  EXPECT_EQ(firmware.status_requests, requests) << "the menu was moved under the user's hand";
}

TEST_F(MisterMenu, HelpGoesOnAndOff) {
  start_paused();
  select("Help");
  EXPECT_TRUE(status().settings.help);
  select("Help");
  EXPECT_FALSE(status().settings.help);
}

TEST_F(MisterMenu, ALateEchoUndoesNeitherAKeyNorAChoice) {
  start_paused();
  const int requests = firmware.status_requests;
  firmware.follows_requests = false;
  type(Key::p);  // the design now asks for Light, Brush and Torus
  type(Key::p);
  choose("Tool", "Acorn");
  choose("Edges", "Dead");
  firmware.follows_requests = true;
  monitor.run_frames(6);

  EXPECT_EQ(status().settings.theme, Theme::amber);
  EXPECT_EQ(status().settings.tool, Tool::acorn);
  EXPECT_EQ(status().edges, Edges::dead);
  EXPECT_EQ(firmware.value_of("Theme"), "Amber");
  EXPECT_EQ(firmware.value_of("Tool"), "Acorn");
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
  EXPECT_EQ(firmware.status_requests, requests + 2);
}

TEST_F(MisterMenu, ASpeedAboveTheTopDoesNotSpringBack) {
  start_paused();
  choose("Speed", "16");
  choose("Speed", "32");
  EXPECT_EQ(firmware.value_of("Speed"), "32");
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
    EXPECT_EQ(firmware.value_of("Rule"), name);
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
  // The second has letters in every count, and the last three have the counts of Life.
  for (const std::string rule : {"B345/S5", "B1c2ace3-jqr4t5ny6-k7e8/S01e2ikn3a4-wz5-a6ci7c8",
                                 "B3/S2-i3", "B3/S23V", "B3/S23H"}) {
    load("cell.rle", "x = 1, y = 1, rule = " + rule + "\no!");
    EXPECT_EQ(firmware.value_of("Rule"), "From file");
    EXPECT_EQ(to_string(status().rule), rule);

    choose("Rule", "Seeds");
    EXPECT_EQ(to_string(status().rule), "B2/S");
    choose("Rule", "From file");
    EXPECT_EQ(to_string(status().rule), rule);
  }

  load("cell.rle", "o!");
  EXPECT_EQ(firmware.value_of("Rule"), "Life");
}

TEST_F(MisterMenu, EdgesFollowTheUserAndAFileWithAGrid) {
  start_paused();
  choose("Edges", "Dead");
  EXPECT_EQ(status().edges, Edges::dead);

  load("torus.rle", "x = 1, y = 1, rule = B3/S23:T120,75\no!");
  EXPECT_EQ(firmware.value_of("Edges"), "Torus");
  load("plane.rle", "x = 1, y = 1, rule = B3/S23:P120,75\no!");
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
  EXPECT_EQ(status().edges, Edges::dead);

  choose("Edges", "Torus");
  EXPECT_EQ(status().edges, Edges::torus);
}

TEST_F(MisterMenu, OpenEdgesAreSavedAndOverrideTheOtherOption) {
  start({{"Open edges", "On"}});
  EXPECT_EQ(status().edges, Edges::open);
  EXPECT_EQ(edge_options(), "Torus On");
  choose("Edges", "Dead");
  EXPECT_EQ(status().edges, Edges::open);
  EXPECT_EQ(edge_options(), "Dead On");
  choose("Open edges", "Off");
  EXPECT_EQ(status().edges, Edges::dead);
}

TEST_F(MisterMenu, AFileWithNoGridGetsOpenEdgesAndTheMenuKeepsTheUsersChoice) {
  start_paused();
  for (const auto& [option, value, edges] : {std::tuple{"Edges", "Torus", Edges::torus},
                                             {"Edges", "Dead", Edges::dead},
                                             {"Open edges", "On", Edges::open}}) {
    choose(option, value);
    const std::string users = edge_options();
    for (const char* grid_before : {"", ":T120,75", ":P120,75"}) {
      SCOPED_TRACE(users + grid_before);
      load("before.rle", std::string("x = 1, y = 1, rule = B3/S23") + grid_before + "\no!");
      load("no-grid.rle", "o!");
      EXPECT_EQ(status().edges, Edges::open);
      EXPECT_EQ(edge_options(), users);

      select("Random soup");
      EXPECT_EQ(status().edges, edges);
      EXPECT_EQ(edge_options(), users);
    }
  }
}

TEST_F(MisterMenu, AChoiceOrTheKeyTakesOverFromAFilesOpenEdges) {
  start_paused();
  load("no-grid.rle", "o!");
  choose("Edges", "Dead");
  EXPECT_EQ(status().edges, Edges::dead);

  load("no-grid.rle", "o!");
  for (const auto& [edges, options] : {std::pair{Edges::torus, "Torus Off"},
                                       {Edges::dead, "Dead Off"},
                                       {Edges::open, "Dead On"},
                                       {Edges::torus, "Torus Off"}}) {
    type(Key::t);
    EXPECT_EQ(status().edges, edges);
    EXPECT_EQ(edge_options(), options);
  }

  load("no-grid.rle", "o!");
  choose("Open edges", "On");
  select("Random soup");
  EXPECT_EQ(status().edges, Edges::open);
  EXPECT_EQ(edge_options(), "Torus On");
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
  const std::map<std::string, Ratio> ratios{{"Original", {16, 9}},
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
  start({{"Rule", "HighLife"}, {"Edges", "Dead"}, {"Speed", "2"}, {"Show mode", "Off"}});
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
    EXPECT_EQ(middle(), from_centre(0, 0));
    EXPECT_TRUE(
        shows({world().board, parse_rule("B36/S23").rule, Edges::dead, status().generation}));
    EXPECT_EQ(firmware.value_of("State"), "Running");
    EXPECT_EQ(firmware.value_of("Fast-forward"), "Off");
  }
}

}  // namespace
}  // namespace life::test
