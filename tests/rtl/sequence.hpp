// One seeded run of random gestures, with stray commands, files and resets at any clock.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rtl/checked_core.hpp"
#include "rtl/gestures.hpp"
#include "support/dice.hpp"

namespace life::test {

class SequenceObserver {
 public:
  virtual ~SequenceObserver() = default;

  virtual void at_power_on(CheckedCore& core) = 0;
  virtual void before_reset_in_mid_frame(CheckedCore& core) = 0;
  virtual void after_frame(const sim::FrameRecord& frame, CheckedCore& core) = 0;
};

class Sequence {
 public:
  // `options` must be options_for(seed), but for the memory.
  Sequence(const std::string& core, std::uint32_t seed, const sim::RtlOptions& options,
           SequenceObserver& observer);

  void run();

 private:
  [[nodiscard]] int frame_clocks() const { return core_.geometry().raster.frame_clocks(); }
  void send(Command command, int clock) { core_.driver().send(command, clock); }
  [[nodiscard]] Geometry present_geometry() const;
  [[nodiscard]] bool core_is_busy() const;
  void make(const Move& move);
  void disturb();
  void run_frame();
  int random_clock();

  Dice dice_;
  CheckedCore core_;
  SequenceObserver& observer_;
  int calm_ = 0;                         // about one frame in so many has a stray input; 0 for none
  std::vector<sim::TimedCommand> late_;  // for the next frame, before its boundary
};

}  // namespace life::test
