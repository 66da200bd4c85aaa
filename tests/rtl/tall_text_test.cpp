// The status line and the help at scale 2, on the lowest picture that has it.
#include <gtest/gtest.h>

#include "life/core/theme.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/monitor.hpp"

namespace life::test {
namespace {

class TallText : public testing::Test {
 protected:
  static constexpr int character_height = 32;

  void expect_panel_in_lines(int x, int top, int lines) {
    Picture picture;
    sim::receive(core.frame().signal.pins, picture);
    for (int y = 0; y < picture.size.height; ++y) {
      const Colour colour = picture.pixels[y * picture.size.width + x];
      EXPECT_EQ(colour == colours_of(Theme::dark).backdrop, y >= top && y < top + lines) << y;
    }
  }

  CheckedCore core{make_core("tall", options_for())};
};

TEST_F(TallText, TheStatusLineStandsATwentiethAboveTheFoot) {
  const int width = core.geometry().raster.h.active;
  expect_panel_in_lines(width / 20, 720 - 720 / 20 - character_height, character_height);
}

TEST_F(TallText, TheHelpIsCentred) {
  core.send({help_command(true), status_line_command(false)});
  constexpr int lines = 22 * character_height;
  expect_panel_in_lines(0, (720 - lines) / 2, lines);
}

}  // namespace
}  // namespace life::test
