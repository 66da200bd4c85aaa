// The tasks that take the board to another generation, and pause it there.
#pragma once

#include <cstdint>

#include "viewer/task.hpp"

namespace life::sim {

// As far as there is a past.
struct StepBack {
  std::uint64_t generations = 1;
  bool is_repeat = false;  // of a held key, which stops at an edit
};

struct GoTo {
  enum class From : std::uint8_t { zero, here_forwards, here_backwards };

  std::uint64_t generations = 0;
  From from = From::zero;
};

namespace tasks {

// Going back past an edit can be undone.
[[nodiscard]] Task step_back(StepBack step);
[[nodiscard]] Task go_to(GoTo goal);
[[nodiscard]] Task return_to_edited();

}  // namespace tasks
}  // namespace life::sim
