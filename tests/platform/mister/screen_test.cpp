// What the user's screen and the open menu do to the game. The picture is 96x48.
#include "mister.hpp"

namespace life::test {
namespace {

class MisterScreen : public MisterTest {
 protected:
  void plug(Size hdmi) {
    wires.hdmi_width.write(hdmi.width);
    wires.hdmi_height.write(hdmi.height);
  }

  void show_menu(bool open) {
    firmware.show_menu(open);
    settle();
  }

  [[nodiscard]] std::string zoom() const { return to_string(status().zoom); }
};

TEST_F(MisterScreen, AResetGivesTheLeastZoomThatTheScalerKeeps) {
  start({{"Show mode", "Off"}});
  EXPECT_EQ(zoom(), "1") << "direct video";
  const std::vector<std::pair<Size, std::string>> screens{
      {{96, 48}, "1"}, {{96, 47}, "2"},  {{95, 60}, "2"},  {{48, 24}, "2"}, {{47, 24}, "4"},
      {{24, 12}, "4"}, {{200, 11}, "8"}, {{11, 48}, "16"}, {{192, 96}, "1"}};
  for (const auto& [hdmi, least] : screens) {
    choose("Zoom", "64");
    plug(hdmi);
    select("Reset");
    EXPECT_EQ(zoom(), least) << to_string(hdmi);
    EXPECT_EQ(firmware.value_of("Zoom"), least);
  }
}

TEST_F(MisterScreen, TheShowStartsAtThatZoomThoughTheModeIsSetLate) {
  plug({96, 48});
  power_on();
  wires.reset.write(true);
  monitor.run_frames(5);
  plug({32, 16});
  monitor.run_frames(1);
  wires.reset.write(false);
  settle();
  EXPECT_EQ(zoom(), "4");
  EXPECT_TRUE(status().showing);
}

TEST_F(MisterScreen, ASavedZoomThatIsTooSmallIsRaisedButTheMenuMayLowerIt) {
  plug({32, 16});
  start({{"Zoom", "1/2"}});
  EXPECT_EQ(zoom(), "4");
  EXPECT_TRUE(status().showing);
  choose("Zoom", "1");
  EXPECT_EQ(zoom(), "1");
}

TEST_F(MisterScreen, ALargerSavedZoomStays) {
  plug({32, 16});
  start({{"Zoom", "16"}, {"Density", "30%"}});
  EXPECT_EQ(zoom(), "16");
}

TEST_F(MisterScreen, TheGameRunsUnderTheMenuUnlessAsked) {
  start();
  show_menu(true);
  EXPECT_EQ(generations_in(4), 4U);
}

TEST_F(MisterScreen, TheOpenMenuPausesTheGameAndTheShowAndLeavesTheStateAlone) {
  start({{"Pause when menu is open", "On"}});
  EXPECT_EQ(generations_in(4), 4U);
  show_menu(true);
  const View before = view();
  EXPECT_EQ(generations_in(8), 0U);
  EXPECT_EQ(view(), before);
  EXPECT_EQ(firmware.value_of("State"), "Running");
  show_menu(false);
  EXPECT_EQ(generations_in(4), 4U);
  EXPECT_TRUE(status().showing);
}

TEST_F(MisterScreen, StepWorksInThePausingMenu) {
  start({{"Pause when menu is open", "On"}});
  show_menu(true);
  const std::uint64_t before = status().generation;
  select("Step");
  EXPECT_EQ(status().generation, before + 1);
  show_menu(false);
  EXPECT_EQ(generations_in(4), 0U);
}

}  // namespace
}  // namespace life::test
