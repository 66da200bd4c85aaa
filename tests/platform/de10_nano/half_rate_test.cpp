// All that other video modes change, at once: the clock, 1080p30's frame rate, and the polarity,
// aspect and video code of 480p60. It is also built for another rule.
#include "de10_nano.hpp"
#include "half_rate_de10_nano.hpp"

namespace life::test {
namespace {

TEST(De10NanoHalfRate, KeepsItsTimesAndTellsTheHdmiChip) {
  De10Nano<Vhalf_rate_de10_nano> de10("de10", half_rate_de10_nano_geometry, 2'304'000);
  de10.hdmi.video_code = 1;
  de10.switches.move(pause_switch, true);
  de10.power_on();
  de10.wait_for_picture();
  EXPECT_GE(de10.hdmi.i2c.first_start, milliseconds(200));
  EXPECT_LT(de10.hdmi.i2c.first_start, milliseconds(205));
  EXPECT_EQ(to_string(de10.status().rule), "B36/S23");

  const std::string glider = "x = 3, y = 3\nbo$2bo$3o!";
  EXPECT_EQ(de10.send_file(glider), "loaded\r\n");
  EXPECT_TRUE(de10.shows(world_from_rle(glider, half_rate_de10_nano_geometry.board)));

  // The monitor holds the repeats to the model's, frame by frame.
  de10.hold(step_key, true);
  de10.monitor.run_frames(12);
  EXPECT_GE(de10.status().generation, 5U);
}

}  // namespace
}  // namespace life::test
