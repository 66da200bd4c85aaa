// The keyboard. What each key does is what it does in the viewer.
#include <tuple>

#include "mister.hpp"

namespace life::test {
namespace {

using MisterKeys = MisterTest;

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

TEST_F(MisterKeys, TabFastForwards) {
  start();
  type(Key::tab);
  EXPECT_GT(generations_in(1), 16);
  EXPECT_EQ(firmware.value_of("Fast-forward"), "On");

  type(Key::tab);
  EXPECT_EQ(generations_in(2), 2);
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

// The menu learns of each from the core's status.
TEST_F(MisterKeys, EachLetterChangesItsSettingAndTheMenuFollows) {
  start_paused();
  for (const auto& [key, option, value] : {std::tuple{Key::t, "Edges", "Dead"},
                                           {Key::i, "Zoom", "2"},
                                           {Key::o, "Zoom", "1"},
                                           {Key::b, "Cell borders", "Off"},
                                           {Key::l, "Theme", "Light"},
                                           {Key::p, "Theme", "Amber"},
                                           {Key::d, "Theme", "Dark"},
                                           {Key::s, "Status line", "Off"},
                                           {Key::w, "Brush size", "2"},
                                           {Key::g, "Tool", "Glider"},
                                           {Key::q, "Turn stamp", "90"},
                                           {Key::m, "Mirror stamp", "On"},
                                           {Key::a, "Show mode", "On"}}) {
    ASSERT_NE(firmware.value_of(option), value);
    type(key);
    EXPECT_EQ(firmware.value_of(option), value) << option;
  }
}

TEST_F(MisterKeys, ArrowsPanAndCCentres) {
  start_paused();
  choose("Zoom", "16");  // a pan of one frame is then one cell, or four with Shift
  const auto tap = [&](Key key) {
    const Point before = middle();
    firmware.tap(key);
    settle();
    return Point{middle().x - before.x, middle().y - before.y};
  };
  EXPECT_EQ(tap(Key::right), (Point{1, 0}));
  EXPECT_EQ(tap(Key::down), (Point{0, 1}));

  firmware.hold(Key::left_shift, true);
  EXPECT_EQ(tap(Key::left), (Point{-4, 0}));
  firmware.hold(Key::right_shift, true);
  firmware.hold(Key::left_shift, false);
  EXPECT_EQ(tap(Key::up), (Point{0, -4}));
  firmware.hold(Key::right_shift, false);
  EXPECT_EQ(tap(Key::up), (Point{0, -1}));

  type(Key::c);
  EXPECT_EQ(middle(), from_centre(0, 0));
}

TEST_F(MisterKeys, ThreeKeysSwitchTheHelp) {
  start_paused();
  for (const Key key : {Key::h, Key::f1, Key::slash}) {
    const bool before = status().settings.help;
    type(key);
    EXPECT_NE(status().settings.help, before);
  }
}

TEST_F(MisterKeys, TheKeypadIsNotMistakenForPrefixedKeys) {
  start_paused();
  const World still = world();
  firmware.type(Key::keypad_dot);
  type(Key::keypad_4);
  EXPECT_TRUE(shows(still));
  EXPECT_EQ(middle(), from_centre(0, 0));
}

TEST_F(MisterKeys, AHeldKeyRepeatsUntilItIsReleased) {
  start_paused();
  firmware.hold(Key::space, true);
  EXPECT_EQ(generations_in(16), 1);
  monitor.run_frames(4);
  EXPECT_EQ(generations_in(10), 5);
  firmware.hold(Key::space, false);
  settle();
  EXPECT_EQ(generations_in(6), 0);
}

TEST_F(MisterKeys, KeysReleasedWhileTheMenuIsOpenDoNotStayHeld) {
  start_paused();
  const auto keys = {Key::space, Key::left_shift, Key::down};
  for (const Key key : keys) firmware.hold(key, true);
  firmware.show_menu(true);
  for (const Key key : keys) firmware.hold(key, false);
  firmware.show_menu(false);
  settle();
  const Point before = middle();
  EXPECT_EQ(generations_in(20), 0);
  EXPECT_EQ(middle(), before);

  firmware.tap(Key::right);
  settle();
  EXPECT_EQ(middle().x, before.x + 16);
}

}  // namespace
}  // namespace life::test
