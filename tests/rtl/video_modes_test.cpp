// Each core in this program, in its mode of rtl/video_modes.txt: its syncs against the standard,
// and its frames against the model.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "life/core/theme.hpp"
#include "machine/video_modes.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/monitor.hpp"

namespace life::test {
namespace {

// Of one pin in one frame. Each is at rest on the frame's first clock.
struct Pulses {
  Pulses(std::span<const Pins> frame, Pins pin) : high((frame.front() & pin) == 0) {
    for (int clock = 1; clock <= std::ssize(frame); ++clock) {
      const Pins now = frame[clock % frame.size()];
      if (((now ^ frame[clock - 1]) & pin) == 0) continue;
      (((now & pin) != 0) == high ? starts : ends).push_back(clock);
    }
  }

  bool high;
  std::vector<int> starts, ends;
};

struct Standard {
  double line_hz;
  double front_us, sync_us, back_us, active_us;
  double tolerance_us;
  Timing lines;
  bool positive;
  int frames_a_second = 60;
};

// CTA-861 gives pixels of a clock.
Standard cta_861(double megahertz, Timing h, Timing v, bool positive, int frames_a_second = 60) {
  return {.line_hz = megahertz * 1e6 / h.total(),
          .front_us = h.front / megahertz,
          .sync_us = h.sync / megahertz,
          .back_us = h.back / megahertz,
          .active_us = h.active / megahertz,
          .tolerance_us = 0.001,
          .lines = v,
          .positive = positive,
          .frames_a_second = frames_a_second};
}

// SMPTE 170M's porches are 1.5 and 4.5 us. Square pixels leave 0.7 us of its line over, which the
// two share.
const std::map<std::string_view, Standard> standards{
    {"1080p60", cta_861(148.5, {88, 44, 148, 1920}, {4, 5, 36, 1080}, true)},
    {"1080p30", cta_861(74.25, {88, 44, 148, 1920}, {4, 5, 36, 1080}, true, 30)},
    {"720p60", cta_861(74.25, {110, 40, 220, 1280}, {5, 5, 20, 720}, true)},
    {"480p60", cta_861(25.2, {16, 96, 48, 640}, {10, 2, 33, 480}, false)},
    {"240p60", {15734.26, 1.5 + 0.35, 4.7, 4.5 + 0.35, 52.15, 0.1, {4, 3, 15, 240}, false}}};

class VideoMode : public testing::TestWithParam<std::string> {
 protected:
  Picture next_picture() {
    Picture picture;
    sim::receive(core.frame().signal.pins, picture, raster);
    return picture;
  }

  // Round the pixels of a colour.
  static Box box_of(const Picture& picture, Colour colour) {
    Board marks(picture.size);
    for (int n = 0; n < std::ssize(picture.pixels); ++n) {
      marks.set(n % picture.size.width, n / picture.size.width, picture.pixels[n] == colour);
    }
    return marks.live_box();
  }

  void expect_text_in_the_safe_area() {
    const Picture picture = next_picture();
    const auto [width, height] = picture.size;
    const Box panel = box_of(picture, colours.backdrop);
    EXPECT_GE(panel.size.width, width * 3 / 4);
    EXPECT_GE(panel.corner.x, width / 20);
    EXPECT_GE(panel.corner.y, height / 20);
    EXPECT_LE(panel.corner.x + panel.size.width, width - width / 20);
    EXPECT_LE(panel.corner.y + panel.size.height, height - height / 20);
    EXPECT_GT(std::ranges::count(picture.pixels, colours.text), 100);
  }

  CheckedCore core{make_core(GetParam(), options_for())};
  const Raster raster = core.geometry().raster;
  const ThemeColours& colours = colours_of(Theme::dark);
};

TEST_P(VideoMode, SyncsMeetTheStandard) {
  const sim::VideoMode& mode =
      *std::ranges::find(sim::video_modes, raster, &sim::VideoMode::raster);
  if (!standards.contains(mode.name)) GTEST_SKIP() << "no standard is listed for " << mode.name;
  const Standard& standard = standards.at(mode.name);
  core.frame();
  const std::vector<Pins>& pins = core.frame().signal.pins;
  const Pulses hs(pins, pin_hsync), vs(pins, pin_vsync), de(pins, pin_de);
  EXPECT_EQ(hs.high, standard.positive);
  EXPECT_EQ(vs.high, standard.positive);

  ASSERT_EQ(std::ssize(hs.starts), standard.lines.total());
  ASSERT_EQ(std::ssize(de.starts), standard.lines.active);
  const int line = hs.starts[1] - hs.starts[0];
  EXPECT_NEAR(1.0 * mode.clock_hz / line, standard.line_hz, 0.01);
  EXPECT_NEAR(1.0 * mode.clock_hz / pins.size(), standard.frames_a_second, 0.06);

  const auto expect_lasts = [&](int clocks, double microseconds) {
    EXPECT_NEAR(1e6 * clocks / mode.clock_hz, microseconds, standard.tolerance_us);
  };
  for (int n = 0; n < standard.lines.total() && !HasFailure(); ++n) {
    EXPECT_EQ(hs.starts[n], hs.starts[0] + n * line);
    expect_lasts(hs.ends[n] - hs.starts[n], standard.sync_us);
    if (const int row = n - standard.lines.blank(); row >= 0) {
      expect_lasts(de.starts[row] - hs.ends[n], standard.back_us);
      expect_lasts(de.ends[row] - de.starts[row], standard.active_us);
      expect_lasts(hs.starts[n] + line - de.ends[row], standard.front_us);
    }
  }
  EXPECT_EQ(vs.starts, std::vector{hs.starts[standard.lines.front]});
  EXPECT_EQ(vs.ends, std::vector{hs.starts[standard.lines.front + standard.lines.sync]});
}

TEST_P(VideoMode, PlaysAtEveryZoomWithTheCursor) {
  const auto [width, height] = raster.picture_size();
  core.send({play_command(), pointer_command({width / 2 + 11, height / 2 + 9})});
  core.reseed();
  std::uint64_t generation = 0;
  for (int code = 0; code < Zoom::codes; ++code) {
    const Zoom zoom{code};
    // The board's corner is in the middle of the picture.
    core.send({zoom_command(zoom),
               view_x_command(-width / 2 * zoom.step() / 64),
               view_y_command(-height / 2 * zoom.step() / 64),
               {Op::speed, 6U + code % 3},
               edges_command(static_cast<Edges>(code % 3)),
               tool_command(static_cast<Tool>(code % tool_names.size()))});
    EXPECT_TRUE(next_picture() == core.model().picture());
    EXPECT_GT(core.status().generation, generation);
    generation = core.status().generation;
  }

  // More passes than fit in blanking, so the picture has bands.
  core.send({run_to_command(generation + 150)});
  EXPECT_LT(core.frame().status.generation, generation + 150);
  core.frames_until([&] { return core.status().generation == generation + 150; });
}

TEST_P(VideoMode, PanningTakesOverHalfASecondToCrossThePicture) {
  core.frame();
  core.send({buttons_command({Button::pan_right})});
  core.frame();
  const std::int64_t before = core.report().shown_corner.x;
  core.frame();
  const std::int64_t pixels = (core.report().shown_corner.x - before) / 64;
  EXPECT_GT(pixels, 0);
  EXPECT_LT(pixels * raster.frame_rate / 2, raster.h.active);
}

TEST_P(VideoMode, TextLiesInTheSafeArea) {
  core.load({FileKind::rle, "#CXRLE Gen=281474976710655\n#r B2ace3aceij4-aceijk/S5knqry6ikn\no!"});
  expect_text_in_the_safe_area();
  core.send({help_command(true), status_line_command(false)});
  expect_text_in_the_safe_area();
}

TEST_P(VideoMode, AQuestionShowsThoughTheHelpIsOn) {
  core.frame();
  core.send({help_command(true), buttons_command({Button::draw})});
  EXPECT_EQ(std::ranges::count(next_picture().pixels, colours.alert), 0);
  core.send({buttons_command({Button::clear})});
  EXPECT_GT(std::ranges::count(next_picture().pixels, colours.alert), 0);
}

TEST_P(VideoMode, AFramedPatternIsClearOfTheStatusLine) {
  const int most_rows = std::min(raster.v.active / 4, core.geometry().board.height);
  for (const int percent : {69, 83}) {
    const int rows = std::max(most_rows * percent / 100, 2);
    core.load({FileKind::rle, "o" + std::to_string(rows - 1) + "$o!"});
    const Picture picture = next_picture();
    const Box cells = box_of(picture, colours.live);
    EXPECT_GT(cells.size.height, rows) << "both cells show";
    EXPECT_LE(cells.corner.y + cells.size.height, box_of(picture, colours.backdrop).corner.y);
  }
}

std::vector<std::string> core_names() {
  std::vector<std::string> names;
  for (const auto& [name, maker] : cores()) names.push_back(name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(, VideoMode, testing::ValuesIn(core_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace life::test
