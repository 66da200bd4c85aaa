// The ADV7513 HDMI transmitter's registers, hot-plug logic and interrupt.
//
// It is harder to please than the chip: no register has a useful value at reset, and unplugging the
// screen resets them all, the hot-plug override included.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <systemc>

#include "i2c_target.hpp"

namespace life::test {

class Adv7513 : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(Adv7513);

  Adv7513(const sc_core::sc_module_name& name, OpenDrainLine& scl, OpenDrainLine& sda,
          OpenDrainLine& interrupt)
      : sc_module(name),
        i2c("i2c", scl, sda, 0x39, [this](int number, int value) { write(number, value); }),
        interrupt_(interrupt) {
    SC_METHOD(drive_outputs);
    sensitive << changed_;
  }

  void plug_screen(bool plugged) {
    plugged_ = plugged;
    if (!plugged) registers_.clear();
    pending_ |= hot_plug_interrupt | monitor_sense_interrupt;
    changed_.notify(sc_core::SC_ZERO_TIME);
  }

  // Whether the screen has had the pixels and syncs, as they came in, for this long.
  [[nodiscard]] bool has_passed_picture_for(const sc_core::sc_time& time) const {
    return passes_picture_ && sc_core::sc_time_stamp() - picture_began_ >= time;
  }

  I2cTarget i2c;
  int writes = 0;
  int deaf_register = -1;  // acknowledges writes, and ignores them
  int video_code = 16;     // of the picture that comes in

 private:
  struct Field {
    int number;
    int mask;
    int value;
  };

  static constexpr int interrupt_enables = 0x94;
  static constexpr int interrupt_flags = 0x96;
  static constexpr int hot_plug_control = 0xD6;
  static constexpr int hot_plug_interrupt = 0x80;
  static constexpr int monitor_sense_interrupt = 0x40;
  static constexpr Field hot_plug_override{hot_plug_control, 0xC0, 0xC0};

  static constexpr auto needed_for_picture = std::to_array<Field>({
      {0x41, 0x40, 0x00},  // powered up
      {0x98, 0xFF, 0x03},  // the maker's fixed values
      {0x9A, 0xFF, 0xE0},
      {0x9C, 0xFF, 0x30},
      {0x9D, 0xFF, 0x61},
      {0xA2, 0xFF, 0xA4},
      {0xA3, 0xFF, 0xA4},
      {0xE0, 0xFF, 0xD0},
      {0xF9, 0xFF, 0x00},
      {0x15, 0x0F, 0x00},  // 4:4:4 in, with separate syncs
      {0x16, 0xF1, 0x30},  // 8 bits a colour, RGB 4:4:4 out
      {0x17, 0x61, 0x00},  // syncs and DE as they come
      {0x18, 0x80, 0x00},  // no colour conversion
      {0xAF, 0x82, 0x02},  // HDMI, no HDCP
      {0x55, 0xF0, 0x10},  // the InfoFrame says RGB,
      {0x56, 0x0F, 0x08},  // that all the picture is active,
      {0x57, 0x0C, 0x08},  // and full range
      {0xBA, 0xE0, 0x60},  // samples on the clock's edge
  });

  [[nodiscard]] bool holds(const Field& field) const {
    const auto entry = registers_.find(field.number);
    return entry != registers_.end() && (entry->second & field.mask) == field.value;
  }

  // The code is given by hand, with no repeated pixels. Of those in use, only code 1 is 4:3.
  [[nodiscard]] bool announces_the_mode() const {
    const bool wide = video_code != 1;
    return holds({0x3B, 0x7E, 0x40}) && holds({0x3C, 0xFF, video_code}) &&
           holds({0x17, 0x02, wide ? 0x02 : 0x00}) && holds({0x56, 0x30, wide ? 0x20 : 0x10});
  }

  [[nodiscard]] bool sees_hot_plug() const { return plugged_ || holds(hot_plug_override); }

  void write(int number, int value) {
    ++writes;
    if (number == deaf_register) return;
    const bool saw_hot_plug = sees_hot_plug();
    if (number == interrupt_flags) {
      pending_ &= ~value;
    } else if (saw_hot_plug || number == hot_plug_control) {
      registers_[number] = value;
    }
    if (sees_hot_plug() != saw_hot_plug) pending_ |= hot_plug_interrupt;
    changed_.notify(sc_core::SC_ZERO_TIME);
  }

  // Both interrupts are enabled at reset.
  void drive_outputs() {
    const auto enables = registers_.find(interrupt_enables);
    interrupt_.pull_low((pending_ & (enables == registers_.end() ? 0xC0 : enables->second)) != 0);
    if (!passes_picture_) picture_began_ = sc_core::sc_time_stamp();
    passes_picture_ = plugged_ && announces_the_mode() &&
                      std::ranges::all_of(needed_for_picture, [&](auto& f) { return holds(f); });
  }

  OpenDrainLine& interrupt_;
  std::map<int, int> registers_;  // those written since the last reset
  int pending_ = 0;
  bool plugged_ = true;
  bool passes_picture_ = false;
  sc_core::sc_time picture_began_;
  sc_core::sc_event changed_;
};

}  // namespace life::test
