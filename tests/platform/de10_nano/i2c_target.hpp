// The bus side of an I2C device that takes register writes. It notes every breach of the protocol
// and of fast mode's timing.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <systemc>
#include <utility>
#include <vector>

#include "open_drain_line.hpp"

namespace life::test {

enum class I2cByte : std::uint8_t { address, register_number, value };

class I2cTarget : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(I2cTarget);
  using Write = std::function<void(int register_number, int value)>;

  I2cTarget(const sc_core::sc_module_name& name, OpenDrainLine& scl, OpenDrainLine& sda,
            int address, Write write)
      : sc_module(name), scl_(scl), sda_(sda), address_(address), write_(std::move(write)) {
    SC_METHOD(watch);
    sensitive << scl.level << sda.level;
    dont_initialize();
    SC_THREAD(stretch_clock);
  }

  // Says whether to refuse a byte. The register is the latest one named.
  std::function<bool(I2cByte, int register_number)> refuses = [](I2cByte, int) { return false; };
  // How long to hold SCL low after each falling edge.
  sc_core::sc_time stretch;

  std::vector<std::string> breaches;
  int refusals = 0;
  std::optional<sc_core::sc_time> first_start;
  sc_core::sc_time shortest_period = sc_core::sc_max_time();

  [[nodiscard]] bool acknowledging() const { return acknowledging_; }
  [[nodiscard]] bool busy() const { return busy_; }
  // Of the present byte's nine.
  [[nodiscard]] int clocks() const { return clocks_; }

 private:
  void watch() {
    const bool scl = scl_.level.read();
    if (sda_.level.event()) {
      if (scl && !scl_.level.event()) sda_.level.read() ? stop() : start();
      sda_moved_ = sc_core::sc_time_stamp();
    }
    if (scl_.level.event()) scl ? clock_rises() : clock_falls();
  }

  void start() {
    require_since(stopped_, 1300, "bus free time");
    require_since(scl_rose_, 600, "set-up of a start");
    if (busy_ && clocks_ != 1) note("a start in mid-byte");
    started_ = sc_core::sc_time_stamp();
    if (!first_start) first_start = started_;
    busy_ = listening_ = true;
    clocks_ = bytes_ = 0;
  }

  // The clock that carries a stop looks like the first of another byte.
  void stop() {
    require_since(scl_rose_, 600, "set-up of a stop");
    if (!busy_ || clocks_ != 1) note("a stop that does not follow a byte");
    stopped_ = sc_core::sc_time_stamp();
    busy_ = listening_ = false;
  }

  void clock_rises() {
    require_since(scl_fell_, 1300, "SCL low");
    require_since(sda_moved_, 100, "set-up of data");
    require_since(scl_rose_, 2500, "SCL period");
    shortest_period = std::min(shortest_period, sc_core::sc_time_stamp() - scl_rose_);
    scl_rose_ = sc_core::sc_time_stamp();
    if (++clocks_ <= 8) byte_ = (byte_ << 1 | static_cast<int>(sda_.level.read())) & 0xFF;
    if (clocks_ == 9 && !acknowledging_ && !sda_.level.read()) note("SDA held in an acknowledge");
  }

  void clock_falls() {
    require_since(scl_rose_, 600, "SCL high");
    require_since(started_, 600, "hold of a start");
    scl_fell_ = sc_core::sc_time_stamp();
    if (!busy_) note("a clock with no start");
    if (busy_ && !listening_ && clocks_ == 1) note("more bits after a NACK");
    if (clocks_ == 9) clocks_ = 0;
    if (clocks_ == 8 && listening_) listening_ = take_byte();
    acknowledging_ = clocks_ == 8 && listening_;
    sda_.pull_low(acknowledging_);
  }

  bool take_byte() {
    const auto kind = static_cast<I2cByte>(std::min(bytes_++, 2));
    if (kind == I2cByte::address && byte_ != address_ << 1) {
      note("not a write to this device");
      return false;
    }
    if (kind == I2cByte::register_number) register_ = byte_;
    if (refuses(kind, register_)) {
      ++refusals;
      return false;
    }
    if (kind == I2cByte::value) write_(register_++ & 0xFF, byte_);
    return true;
  }

  void stretch_clock() {
    for (;;) {
      wait(scl_.level.negedge_event());
      scl_.pull_low(true);
      wait(stretch);
      scl_.pull_low(false);
    }
  }

  void require_since(const sc_core::sc_time& then, int nanoseconds, const std::string& what) {
    if (sc_core::sc_time_stamp() - then < sc_core::sc_time(nanoseconds, sc_core::SC_NS)) {
      note(what + " too short");
    }
  }

  void note(const std::string& what) {
    breaches.push_back(what + " at " + sc_core::sc_time_stamp().to_string());
  }

  OpenDrainLine& scl_;
  OpenDrainLine& sda_;
  int address_;
  Write write_;

  bool busy_ = false;  // between a start and its stop
  bool listening_ = false;
  bool acknowledging_ = false;
  int clocks_ = 0;
  int bytes_ = 0;
  int byte_ = 0;
  int register_ = 0;
  sc_core::sc_time scl_rose_, scl_fell_, sda_moved_, started_, stopped_;
};

}  // namespace life::test
