// The design as `make rbf STAGES=8` compiles it, but for shorter waits: 148.5 MHz, 1080p and the
// whole board.
#include "de10_nano.hpp"
#include "life/engine.hpp"
#include "real_de10_nano.hpp"

namespace life::test {
namespace {

// One run serves for everything, as each frame is two and a half million clocks.
TEST(De10NanoRealSize, SetsUpHdmiAndPlaysAFileSentAtPowerUp) {
  De10Nano<Vreal_de10_nano> de10("de10", real_de10_nano_geometry, 148.5e6);
  de10.power_on();
  sc_core::sc_start(40 * de10.clock.period());

  const std::string file = "x = 2200, y = 1125\n30$2200o500$1100bo$1101bo$1099b3o500$2200o!";
  de10.serial.rate_error = 0.02;
  EXPECT_EQ(de10.send_file(file), "loaded\r\n");
  World world = world_from_rle(file, default_board_size, Edges::open);
  EXPECT_TRUE(de10.shows(world));
  EXPECT_EQ(to_string(de10.status().zoom), "1/2");

  de10.monitor.run_frames(1);
  advance(*make_reference_engine(), world, 1);
  EXPECT_TRUE(de10.shows(world));

  EXPECT_EQ(de10.leds.read(), locked_led | hdmi_led);
  EXPECT_GE(de10.hdmi.i2c.first_start, milliseconds(200) / 10);
  EXPECT_NEAR(1 / de10.hdmi.i2c.shortest_period.to_seconds(), 97'000, 3'000);
}

}  // namespace
}  // namespace life::test
