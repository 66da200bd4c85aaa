// How many generations each frame is due: docs/spec/core.md, "Schedule".
#pragma once

#include <cstdint>
#include <limits>

#include "life/core/status.hpp"

namespace life {

// What the hardware is due in a frame of fast-forward.
inline constexpr std::uint64_t endless_backlog = std::numeric_limits<std::uint64_t>::max();

struct Demand {
  Mode mode = Mode::paused;
  bool may_step = false;  // in this frame
  bool fast_forward = false;
  Speed speed;
  int rate = 0;
  std::uint64_t to_target = 0;  // the generations left of a `run_to`

  [[nodiscard]] bool is_step() const { return may_step && mode == Mode::step; }
};

class Pacer {
 public:
  // Once a frame. Fast-forward is due `all_it_can`, and a `run_to` no more than that.
  [[nodiscard]] std::uint64_t generations_due(const Demand& demand, std::uint64_t all_it_can);
  void restart() { frames_played_ = 0; }

  // Whether the latest frame and the one before it both played at a speed.
  [[nodiscard]] bool plays_on() const { return frames_played_ > 1; }

 private:
  std::uint64_t frames_played_ = 0;  // in an unbroken row
};

}  // namespace life
