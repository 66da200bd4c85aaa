// The mouse: its moves, its buttons and its wheel.
#include "mister.hpp"

namespace life::test {
namespace {

class MisterMouse : public MisterTest {
 protected:
  void SetUp() override {
    start_paused();
    select("Clear");
  }

  void use(const MousePacket& packet) {
    firmware.use_mouse(packet);
    settle();
  }

  void click() {
    firmware.use_mouse({.left = true});
    use({});
  }
};

TEST_F(MisterMouse, MovesAddUpAndLoseNoSign) {
  const Point start = cursor();
  use({.rightwards = 7, .downwards = -5});
  EXPECT_EQ(cursor(), (Point{start.x + 7, start.y - 5}));
  firmware.use_mouse({.rightwards = -20, .downwards = 3});
  firmware.use_mouse({.rightwards = -1, .downwards = 9});
  use({.rightwards = 2});
  EXPECT_EQ(cursor(), (Point{start.x - 12, start.y + 7}));

  // Past 127, a move's sign is not its byte's top bit.
  use({.rightwards = -200, .downwards = -200});
  EXPECT_EQ(cursor(), (Point{0, 0}));
  use({.rightwards = 200, .downwards = 200});
  EXPECT_EQ(cursor(), (Point{view().picture.width - 1, view().picture.height - 1}));
}

TEST_F(MisterMouse, LeftDrawsALineAndRightErases) {
  use({.left = true});
  use({.left = true, .rightwards = 9});
  use({});
  use({.right = true});
  use({.right = true, .rightwards = -2});
  use({});

  Board expected(board_size());
  expected.set_run(from_centre(0, 0).x, from_centre(0, 0).y, 7);
  EXPECT_TRUE(shows({expected}));
}

TEST_F(MisterMouse, ADragWithTheMiddleButtonOrAltPansAndDrawsNothing) {
  use({.middle = true});
  use({.middle = true, .rightwards = 5, .downwards = -3});
  use({});
  EXPECT_EQ(middle(), from_centre(-5, 3));

  for (const Key alt : {Key::left_alt, Key::right_alt}) {
    firmware.hold(alt, true);
    use({.left = true});
    firmware.hold(alt, false);
    use({.left = true, .rightwards = -4});
    use({});
  }
  EXPECT_EQ(middle(), from_centre(3, 3));
  EXPECT_EQ(status().population, 0);
}

TEST_F(MisterMouse, EachStepOfTheWheelZoomsAboutTheCursor) {
  use({.rightwards = 20, .downwards = 10});
  for (const auto& [steps, zoom] :
       {std::pair{-1, "2"}, {-3, "16"}, {2, "4"}, {-63, "64"}, {63, "1/2"}}) {
    firmware.use_mouse({.wheel = steps});
    monitor.run_frames(Zoom::codes + 3);
    EXPECT_EQ(firmware.value_of("Zoom"), zoom);
    EXPECT_EQ(cell_at_cursor(), from_centre(20, 10));
  }

  // The wheel has let go of the zoom.
  type(Key::i);
  EXPECT_EQ(firmware.value_of("Zoom"), "1");
}

TEST_F(MisterMouse, TheWheelAloneShowsTheCursor) {
  ASSERT_FALSE(monitor.model().interaction().cursor_shows);
  use({.wheel = -1});
  EXPECT_TRUE(monitor.model().interaction().cursor_shows);
}

TEST_F(MisterMouse, AButtonReleasedWhileTheMenuIsOpenDoesNotStayHeld) {
  use({.left = true});
  firmware.show_menu(true);
  firmware.use_mouse({});
  firmware.show_menu(false);
  type(Key::right);
  EXPECT_EQ(status().population, 1);
}

TEST_F(MisterMouse, TheMenuAsksBeforeItWipesAStamp) {
  choose("Tool", "Glider");
  for (const std::string button : {"Clear", "Random soup"}) {
    click();
    select(button);
    EXPECT_EQ(status().population, 5) << button;
    select(button);
    EXPECT_NE(status().population, 5) << button;
  }
}

}  // namespace
}  // namespace life::test
