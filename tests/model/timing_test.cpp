// docs/spec/core.md, "Video" and "Schedule".
#include <gtest/gtest.h>

#include <numeric>
#include <stdexcept>

#include "life/core/schedule.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

const Rule high_life_rule{1U << 3 | 1U << 6, 1U << 2 | 1U << 3};

struct Pulse {
  int start = 0;
  int length = 0;
};

std::vector<Pulse> pulses_of(const std::vector<Pins>& frame, Pins pin) {
  std::vector<Pulse> pulses;
  for (int clock = 0; clock < std::ssize(frame); ++clock) {
    if ((frame[clock] & pin) == 0) continue;
    if (clock == 0 || (frame[clock - 1] & pin) == 0) pulses.push_back({clock, 0});
    ++pulses.back().length;
  }
  return pulses;
}

// It starts with every pin high, to show any clock that transmit() leaves alone.
std::vector<Pins> transmitted(const Picture& picture) {
  std::vector<Pins> frame(Raster{}.frame_clocks(), ~Pins{0});
  transmit(Raster{}, picture, frame);
  return frame;
}

TEST(Raster, HasTheTimingOfVic16) {
  constexpr int line = 2200;
  const std::vector<Pins> frame = transmitted(black_picture({1920, 1080}));
  EXPECT_EQ(frame.size() * 60, 148'500'000);

  const std::vector<Pulse> hsync = pulses_of(frame, pin_hsync);
  ASSERT_EQ(hsync.size(), 1125);
  for (int i = 0; i < 1125; ++i) {
    ASSERT_EQ(hsync[i].start, i * line + 88);
    ASSERT_EQ(hsync[i].length, 44);
  }

  const std::vector<Pulse> vsync = pulses_of(frame, pin_vsync);
  ASSERT_EQ(vsync.size(), 1);
  EXPECT_EQ(vsync[0].start, hsync[4].start);
  EXPECT_EQ(vsync[0].length, 5 * line);

  const std::vector<Pulse> de = pulses_of(frame, pin_de);
  ASSERT_EQ(de.size(), 1080);
  for (int y = 0; y < 1080; ++y) {
    ASSERT_EQ(de[y].start, hsync[4 + 5 + 36 + y].start + 44 + 148);
    ASSERT_EQ(de[y].length, 1920);
  }
}

TEST(Raster, CarriesThePixelsInOrderAndBlackBetweenThem) {
  Picture picture = black_picture({1920, 1080});
  std::iota(picture.pixels.begin(), picture.pixels.end(), 1);
  std::vector<Colour> received;
  for (const Pins pins : transmitted(picture)) {
    if ((pins & pin_de) != 0) {
      received.push_back(pins & pin_colour);
    } else {
      ASSERT_EQ(pins & pin_colour, 0);
    }
  }
  EXPECT_TRUE(received == picture.pixels);
}

TEST(Raster, RefusesAPictureOfAnotherSize) {
  EXPECT_THROW(transmitted(black_picture({640, 480})), std::invalid_argument);
}

TEST(Schedule, HasTheDocumentedDefaults) {
  const Schedule schedule{Geometry{}};
  EXPECT_EQ(schedule.slot_lines(), 7);
  EXPECT_EQ(schedule.slots(), 160);
  EXPECT_EQ(schedule.vblank_slots(), 6);
  EXPECT_EQ(schedule.pen_slots(), 1);
  EXPECT_EQ(schedule.pen_cells(), 1240);
  EXPECT_EQ(schedule.seeding_frames(), 2);
  EXPECT_EQ(schedule.top_speed(Rule{}), 64);
  EXPECT_EQ(schedule.top_speed(high_life_rule), 4);
}

TEST(Schedule, EachPassUsesTheLargestTapThatFits) {
  const Schedule schedule{Geometry{.stages = 32}};
  for (const auto& [left, tap] :
       {std::pair{1, 1}, {3, 1}, {4, 4}, {15, 4}, {16, 16}, {31, 16}, {32, 32}, {999, 32}}) {
    EXPECT_EQ(schedule.tap(Rule{}, left), tap);
    EXPECT_EQ(schedule.tap(high_life_rule, left), 1);
  }
  EXPECT_EQ(Schedule{Geometry{.stages = 3}}.tap(Rule{}, 16), 3);
}

TEST(Schedule, FewLanesNeedMoreSeamWords) {
  Geometry geometry = small_geometry;
  geometry.lanes = 4;
  // (16 + 2) x 56 + 16 + 160 = 1184 clocks, at 100 - 2 x 16 a line.
  EXPECT_EQ(Schedule(geometry).slot_lines(), 18);
}

TEST(Schedule, TheTopSpeedNeedsEverySmallerOneToFitToo) {
  Geometry geometry = small_geometry;
  geometry.stages = 8;
  geometry.raster.h.active = 1080;
  geometry.raster.v = {0, 1, 1, 44};
  const Schedule schedule(geometry);
  ASSERT_EQ(schedule.vblank_slots(), 1);
  EXPECT_EQ(schedule.top_speed(Rule{}), 1) << "4 and 8 take one pass each, but 2 takes two";
}

TEST(Schedule, RefusesAGeometryWithNoSchedule) {
  EXPECT_THROW(Schedule{Geometry{.lanes = 7}}, std::invalid_argument);
  EXPECT_THROW(Schedule{Geometry{.lanes = 2}}, std::invalid_argument);
  EXPECT_THROW(Schedule{Geometry{.patience = 1}}, std::invalid_argument);
  Geometry no_room_for_the_pen = small_geometry;
  no_room_for_the_pen.raster.v.back = 10;
  EXPECT_THROW(Schedule{no_room_for_the_pen}, std::invalid_argument);
  Geometry only_the_pen = small_geometry;
  only_the_pen.raster.v = {2, 3, 11, 4};
  EXPECT_EQ(Schedule{only_the_pen}.slots(), 4);
  only_the_pen.raster.v.active = 3;
  EXPECT_THROW(Schedule{only_the_pen}, std::invalid_argument);
}

}  // namespace
}  // namespace life::test
