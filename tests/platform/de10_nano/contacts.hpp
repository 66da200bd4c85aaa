// A row of keys or switches, which bounce whenever they move.
#pragma once

#include <cstdint>
#include <random>
#include <systemc>

namespace life::test {

class Contacts : public sc_core::sc_module {
 public:
  SC_HAS_PROCESS(Contacts);

  // Longer than a debouncer's wait, so that one which only counts from the first edge fails.
  static constexpr double bounce_ms = 24;

  Contacts(const sc_core::sc_module_name& name, std::uint32_t at_rest)
      : sc_module(name), levels("levels", at_rest), target_(at_rest) {
    SC_THREAD(bounce);
  }

  // Before the simulation starts, this does not bounce.
  void move(int contact, bool high) {
    target_ = (target_ & ~(1U << contact)) | static_cast<std::uint32_t>(high) << contact;
    moved_.notify(sc_core::SC_ZERO_TIME);
  }

  sc_core::sc_signal<std::uint32_t> levels;

 private:
  void bounce() {
    std::uniform_real_distribution<double> rest_ms(0.01, 8);
    levels.write(target_);
    for (;;) {
      wait(moved_);
      const std::uint32_t moving = levels.read() ^ target_;
      for (double left_ms = bounce_ms; left_ms > 0;) {
        const double rest = std::min(left_ms, rest_ms(random_));
        levels.write(levels.read() ^ moving);
        wait(rest, sc_core::SC_MS);
        left_ms -= rest;
      }
      levels.write(target_);
    }
  }

  std::uint32_t target_;
  std::minstd_rand random_;
  sc_core::sc_event moved_;
};

}  // namespace life::test
