// Gamepads. The buttons are named as on the user's pad, and found through the menu string.
#include <tuple>

#include "mister.hpp"

namespace life::test {
namespace {

class MisterPad : public MisterTest {
 protected:
  void press(const std::string& button, int player = 0) {
    firmware.hold_pad({button}, player);
    firmware.hold_pad({}, player);
    settle();
  }

  void press_with(const std::string& held, const std::string& button) {
    firmware.hold_pad({held});
    firmware.hold_pad({held, button});
    settle();  // the core looks at a chord only once a frame
    firmware.hold_pad({});
    settle();
  }
};

TEST_F(MisterPad, AloneItClearsDrawsAGliderAndStepsIt) {
  start();
  press("Start");
  press_with("Select", "B");
  for (const char* button : {"A", "Right", "A", "Down", "Right", "A", "Down", "A", "Left", "A",
                             "Left", "A", "Up", "Up", "B"}) {
    press(button);
  }
  const World stamp_world = world_from_rle("bo$2bo$3o!", board_size());
  ASSERT_EQ(shape_of(world().board), shape_of(stamp_world.board));

  const World drawn = world();
  press_with("Y", "A");
  EXPECT_TRUE(shows(after(drawn, 1)));
}

TEST_F(MisterPad, ChordsChangeTheSettingsAndTheMenuFollows) {
  start_paused();
  for (const auto& [held, button, option, value] : {std::tuple{"X", "L", "Theme", "Light"},
                                                    {"X", "R", "Status line", "Off"},
                                                    {"Y", "R", "Speed", "2"},
                                                    {"Y", "Down", "Tool", "Glider"},
                                                    {"Select", "L", "Edges", "Dead"}}) {
    press_with(held, button);
    EXPECT_EQ(firmware.value_of(option), value) << option;
  }
  press_with("Select", "Start");
  EXPECT_TRUE(status().settings.help);
}

TEST_F(MisterPad, EitherPlayerTakesBackControlFromTheShow) {
  start();
  press("R", 1);
  EXPECT_FALSE(status().showing);
  EXPECT_EQ(to_string(status().zoom), "8");
  press("L", 0);
  EXPECT_EQ(to_string(status().zoom), "4");
}

}  // namespace
}  // namespace life::test
