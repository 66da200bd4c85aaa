// What the contract gives in seconds takes as long at 30 frames a second as at 60.
#include <gtest/gtest.h>

#include <vector>

#include "life/core/core_model.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

class FrameRates : public testing::TestWithParam<int> {
 protected:
  FrameRates() { run(2); }

  static Geometry geometry() {
    Raster raster = small_geometry.raster;
    raster.h.active = 400;
    raster.frame_rate = GetParam();
    return {{1024, 48}, 64, 4, raster};
  }

  void run(int sixtieths) {
    for (int frame = 0; frame < sixtieths * GetParam() / 60; ++frame) core.next_frame();
  }

  CoreModel core{geometry()};
};

TEST_P(FrameRates, AHeldButtonRepeats) {
  core.send(buttons_command({Button::step}));
  std::vector<int> steps;
  for (int sixtieths = 0; sixtieths <= 22; sixtieths += 2) {
    const std::uint64_t before = core.status().generation;
    run(2);
    if (core.status().generation != before) steps.push_back(sixtieths);
  }
  EXPECT_EQ(steps, (std::vector{0, 16, 18, 20, 22}));
}

TEST_P(FrameRates, TheViewPans) {
  const Place before = core.interaction().view.middle;
  core.send(buttons_command({Button::pan_right}));
  run(10);
  EXPECT_EQ(core.interaction().view.middle.x - before.x, 40 * places_in_cell)
      << "at the narrow stride";
}

TEST_P(FrameRates, TheCursorGlides) {
  core.send(buttons_command({Button::cursor_right}));
  run(16);
  EXPECT_EQ(core.interaction().cursor.x, 201);
  run(10);
  EXPECT_EQ(core.interaction().cursor.x, 221);
}

TEST_P(FrameRates, TheShowWandersAndComesBack) {
  core.send(play_command());
  core.send(show_command(true));
  run(2);
  const Place before = core.interaction().view.middle;
  run(40);
  const int pixel = core.interaction().view.zoom.step();
  EXPECT_EQ(core.interaction().view.middle.x - before.x, 20 * pixel);
  EXPECT_EQ(core.interaction().view.middle.y - before.y, 10 * pixel);

  core.send(theme_command({}));
  run(2048);
  EXPECT_FALSE(core.status().showing);
  run(2);
  EXPECT_TRUE(core.status().showing);
}

INSTANTIATE_TEST_SUITE_P(Both, FrameRates, testing::Values(30, 60));

}  // namespace
}  // namespace life::test
