// Random things that a user does over several frames, which single commands would seldom add up to.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "life/core/controls.hpp"
#include "life/core/schedule.hpp"
#include "life/files.hpp"
#include "support/dice.hpp"

namespace life::test {

// What is meant for one boundary.
struct Move {
  std::vector<Command> commands;
  std::optional<PatternFile> file;
};

using Gesture = std::deque<Move>;

// It ends with no button held. `status` is the core's at its start.
[[nodiscard]] Gesture random_gesture(Dice& dice, const Geometry& geometry, const Status& status);

}  // namespace life::test
