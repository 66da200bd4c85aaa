// The keyboard. What each key does is what it does in the viewer.
#include "mister.hpp"

namespace life::test {
namespace {

class MisterKeys : public MisterTest {
 protected:
  [[nodiscard]] Point moved(int right, int down) const {
    return {centred().x + right, centred().y + down};
  }
};

TEST_F(MisterKeys, EitherEnterPlaysOrPauses) {
  start();
  type(Key::enter);
  EXPECT_EQ(generations_in(2), 0);
  EXPECT_EQ(firmware.value_of("State"), "Paused");
  type(Key::keypad_enter);
  EXPECT_EQ(generations_in(2), 2);
  EXPECT_EQ(firmware.value_of("State"), "Running");
}

TEST_F(MisterKeys, SpacePausesThenStepsOnce) {
  start();
  type(Key::space);
  EXPECT_EQ(firmware.value_of("State"), "Paused");
  const World paused = world();
  type(Key::space);
  EXPECT_TRUE(shows(after(paused, 1)));
}

TEST_F(MisterKeys, PlusAndMinusChangeTheSpeedAndTheMenu) {
  start_paused();
  for (const auto& [key, speed] : {std::pair{Key::equals, "2"},
                                   {Key::keypad_plus, "4"},
                                   {Key::minus, "2"},
                                   {Key::keypad_minus, "1"},
                                   {Key::minus, "1/2"}}) {
    type(key);
    EXPECT_EQ(to_string(status().speed), speed);
    EXPECT_EQ(firmware.value_of("Speed"), speed);
  }
}

TEST_F(MisterKeys, TheSpeedStopsAtBothEnds) {
  start_paused();
  choose("Speed", "1/64");
  type(Key::minus);
  EXPECT_EQ(to_string(status().speed), "1/64");

  choose("Speed", "64");
  type(Key::equals);
  EXPECT_EQ(to_string(status().speed), "16");
  type(Key::minus);
  EXPECT_EQ(to_string(status().speed), "8");
}

TEST_F(MisterKeys, TabFastForwardsEvenFromAPause) {
  start_paused();
  type(Key::tab);
  EXPECT_GT(generations_in(1), 16);
  EXPECT_EQ(firmware.value_of("Fast-forward"), "On");
  EXPECT_EQ(firmware.value_of("State"), "Running");

  type(Key::enter);
  type(Key::tab);
  EXPECT_GT(generations_in(1), 16);

  type(Key::tab);
  EXPECT_EQ(generations_in(2), 2);
  EXPECT_EQ(firmware.value_of("Fast-forward"), "Off");
}

TEST_F(MisterKeys, ASpeedKeyEndsFastForward) {
  start();
  type(Key::tab);
  type(Key::equals);
  EXPECT_EQ(generations_in(2), 4);
  EXPECT_EQ(firmware.value_of("Fast-forward"), "Off");
}

TEST_F(MisterKeys, DeleteClearsAndRReseeds) {
  start_paused();
  type(Key::del);
  EXPECT_EQ(status().population, 0);
  type(Key::r);
  const Board first = world().board;
  EXPECT_GT(first.population(), 0);
  type(Key::r);
  EXPECT_FALSE(same_board(first, world().board));
}

TEST_F(MisterKeys, TSwitchesTheEdges) {
  start_paused();
  type(Key::t);
  EXPECT_EQ(status().edges, Edges::dead);
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
  type(Key::t);
  EXPECT_EQ(status().edges, Edges::torus);
  EXPECT_EQ(firmware.value_of("Edges"), "Torus");
}

TEST_F(MisterKeys, ArrowsPanAndCCentres) {
  start_paused();
  const World still = world();
  type(Key::right);
  EXPECT_TRUE(shows(still, moved(16, 0)));
  type(Key::down);
  EXPECT_TRUE(shows(still, moved(16, 16)));

  firmware.hold(Key::left_shift, true);
  type(Key::left);
  EXPECT_TRUE(shows(still, moved(16 - 128, 16)));
  firmware.hold(Key::right_shift, true);
  firmware.hold(Key::left_shift, false);
  type(Key::up);
  EXPECT_TRUE(shows(still, moved(16 - 128, 16 - 128)));
  firmware.hold(Key::right_shift, false);
  type(Key::up);
  EXPECT_TRUE(shows(still, moved(16 - 128, -128)));

  type(Key::c);
  EXPECT_TRUE(shows(still));
}

TEST_F(MisterKeys, TheMiddleOfThePictureStaysOnTheBoard) {
  start_paused();
  World still = world();
  const auto [width, height] = board_size();

  // Round the torus. The copy of the board that is in the middle remains when the edges die.
  firmware.hold(Key::left_shift, true);
  firmware.type(Key::right);
  firmware.type(Key::up);
  type(Key::t);
  still.edges = Edges::dead;
  EXPECT_TRUE(shows(still, moved(128 - width, 2 * height - 128)));

  firmware.type(Key::left);
  type(Key::down);
  EXPECT_TRUE(shows(still, moved(-(width / 2), height - 1 - height / 2)));
}

TEST_F(MisterKeys, HelpListsTheKeys) {
  start_paused();
  for (const Key key : {Key::h, Key::f1, Key::slash}) {
    type(key);
    EXPECT_TRUE(message().starts_with("Enter   play or pause\n"));
  }
}

TEST_F(MisterKeys, TheKeypadIsNotMistakenForPrefixedKeys) {
  start_paused();
  const World still = world();
  firmware.type(Key::keypad_dot);
  type(Key::keypad_4);
  EXPECT_TRUE(shows(still));
}

TEST_F(MisterKeys, AHeldKeyRepeatsUntilItIsReleased) {
  start_paused();
  firmware.hold(Key::space, true);
  EXPECT_EQ(generations_in(18), 1);
  monitor.run_frames(8);
  EXPECT_EQ(generations_in(10), 5);
  firmware.hold(Key::space, false);
  settle();
  EXPECT_EQ(generations_in(6), 0);
}

TEST_F(MisterKeys, KeysReleasedWhileTheMenuIsOpenDoNotStayHeld) {
  start_paused();
  firmware.hold(Key::space, true);
  firmware.hold(Key::left_shift, true);
  firmware.show_menu(true);
  firmware.hold(Key::space, false);
  firmware.hold(Key::left_shift, false);
  firmware.show_menu(false);
  settle();
  EXPECT_EQ(generations_in(30), 0);

  const World still = world();
  type(Key::right);
  EXPECT_TRUE(shows(still, moved(16, 0)));
}

}  // namespace
}  // namespace life::test
