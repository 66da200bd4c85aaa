// Whatever the ADV7513 and its screen do, the picture comes, and the I2C rules are kept.
#include "small_board_test.hpp"

namespace life::test {
namespace {

class De10NanoHdmi : public SmallBoardTest {
 protected:
  static constexpr int list_length = 23;

  // Paused, so that the soup is still lively however long a test takes.
  De10NanoHdmi() {
    de10.switches.move(pause_switch, true);
    de10.power_on();
  }

  // The picture is there and stays, and the bus has gone quiet.
  void expect_lasting_picture() {
    de10.wait_for_picture();
    de10.run_for(60);
    const int writes = de10.hdmi.writes;
    de10.run_for(30);
    EXPECT_EQ(de10.hdmi.writes, writes);
    EXPECT_TRUE(de10.hdmi.has_passed_picture_for(milliseconds(90)));
    EXPECT_GT(de10.monitor.cells_shown().population(), 100U);
    EXPECT_TRUE(de10.interrupt.level.read());
    EXPECT_TRUE(de10.lit(hdmi_led));
  }

  // For moments within a write, which a frame would step over.
  void run_clocks_until(const std::function<bool()>& done) {
    const sc_core::sc_time limit = sc_core::sc_time_stamp() + milliseconds(50);
    while (!done() && sc_core::sc_time_stamp() < limit) sc_core::sc_start(de10.clock.period());
    ASSERT_TRUE(done());
  }

  void replug() {
    de10.hdmi.plug_screen(false);
    sc_core::sc_start(milliseconds(0.01));
    de10.hdmi.plug_screen(true);
    sc_core::sc_start(milliseconds(0.01));
  }

  void lose_lock() {
    de10.pll_locked.write(false);
    sc_core::sc_start(milliseconds(0.05));
    EXPECT_EQ(de10.leds.read() & (locked_led | hdmi_led), 0U);
    de10.pll_locked.write(true);
  }
};

TEST_F(De10NanoHdmi, SendsTheListOnceAfter200Milliseconds) {
  de10.run_for(190);
  EXPECT_FALSE(de10.has_picture());
  EXPECT_FALSE(de10.lit(hdmi_led));
  expect_lasting_picture();
  EXPECT_GE(de10.hdmi.i2c.first_start, milliseconds(200));
  EXPECT_EQ(de10.hdmi.writes, list_length);
}

// This tests the model of the chip, on which the other tests rely.
TEST_F(De10NanoHdmi, ThereIsNoPictureWhileASettingIsMissing) {
  de10.wait_for_picture();
  for (const int number : {0x41, 0x98, 0xF9, 0x16, 0xAF, 0xBA, 0x3B, 0x3C}) {
    de10.hdmi.deaf_register = number;
    replug();
    de10.run_for(50);
    EXPECT_TRUE(de10.lit(hdmi_led)) << number;
    EXPECT_FALSE(de10.has_picture()) << number;
  }
}

TEST_F(De10NanoHdmi, ThereIsNoPictureIfTheChipIsToldOfAnotherVideoCode) {
  de10.wait_for_picture();
  de10.hdmi.video_code = 34;
  replug();
  de10.run_for(50);
  EXPECT_TRUE(de10.lit(hdmi_led));
  EXPECT_FALSE(de10.has_picture());
}

TEST_F(De10NanoHdmi, RetriesAfterANackOfAnyByte) {
  // Each once, in this order. An address is known by the register of the write before.
  const std::vector<std::pair<I2cByte, int>> nacks{
      {I2cByte::register_number, 0xD6}, {I2cByte::value, 0x41}, {I2cByte::address, 0x15 + 1},
      {I2cByte::register_number, 0xAF}, {I2cByte::value, 0xBA}, {I2cByte::value, 0x96}};
  const int& refusals = de10.hdmi.i2c.refusals;
  de10.hdmi.i2c.refuses = [&](I2cByte byte, int number) {
    EXPECT_FALSE(de10.lit(hdmi_led));
    return refusals < std::ssize(nacks) && nacks[refusals] == std::pair(byte, number);
  };
  de10.run_until([&] { return de10.lit(hdmi_led); }, 400);
  EXPECT_EQ(refusals, std::ssize(nacks));
  expect_lasting_picture();
}

TEST_F(De10NanoHdmi, KeepsTryingWhileTheChipIsAbsent) {
  de10.hdmi.i2c.refuses = [](I2cByte, int) { return true; };
  de10.run_for(310);
  EXPECT_NEAR(de10.hdmi.i2c.refusals, 10, 1);
  EXPECT_FALSE(de10.has_picture());
  EXPECT_FALSE(de10.lit(hdmi_led));
  de10.hdmi.i2c.refuses = [](I2cByte, int) { return false; };
  expect_lasting_picture();
}

TEST_F(De10NanoHdmi, WaitsForAStretchedClock) {
  de10.hdmi.i2c.stretch = milliseconds(0.047);
  expect_lasting_picture();
  EXPECT_GE(de10.hdmi.i2c.shortest_period, de10.hdmi.i2c.stretch);
  EXPECT_EQ(de10.hdmi.writes, list_length);
}

TEST_F(De10NanoHdmi, ServesAScreenThatComesLateAndGoesAndReturns) {
  for (int round = 0; round < 2; ++round) {
    de10.hdmi.plug_screen(false);
    de10.run_for(round == 0 ? 260 : 60);
    EXPECT_FALSE(de10.has_picture());
    EXPECT_TRUE(de10.lit(hdmi_led));
    de10.hdmi.plug_screen(true);
    expect_lasting_picture();
  }
}

// The list ends by clearing the interrupt, which must not hide what happened on the way.
TEST_F(De10NanoHdmi, StartsAgainAfterAHotPlugAnywhereInTheList) {
  de10.run_for(190);
  for (const int writes : {7, 1, 2, 13, list_length - 2, list_length - 1, list_length}) {
    SCOPED_TRACE(writes);
    const int before = de10.hdmi.writes;
    run_clocks_until([&] { return de10.hdmi.writes == before + writes; });
    replug();
    expect_lasting_picture();
    replug();
  }
}

TEST_F(De10NanoHdmi, FreesTheBusAfterLosingLockInAnAcknowledge) {
  de10.run_for(190);
  run_clocks_until([&] { return de10.hdmi.writes == 3; });
  lose_lock();
  ASSERT_FALSE(de10.sda.level.read());
  de10.hdmi.i2c.breaches.clear();
  expect_lasting_picture();
}

TEST_F(De10NanoHdmi, RecoversFromLosingLockInMidByte) {
  de10.run_for(190);
  run_clocks_until([&] { return de10.hdmi.writes == 3 && de10.hdmi.i2c.clocks() == 4; });
  run_clocks_until([&] { return de10.sda.level.read() && !de10.scl.level.read(); });
  lose_lock();
  ASSERT_TRUE(de10.hdmi.i2c.busy());

  // Only a start in mid-byte can end such a write.
  de10.hdmi.i2c.breaches.clear();
  expect_lasting_picture();
  EXPECT_EQ(std::exchange(de10.hdmi.i2c.breaches, {}).size(), 1U);
}

}  // namespace
}  // namespace life::test
