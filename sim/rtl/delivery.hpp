// How a world gets into the core, whose loader reads only some files and rules.
#pragma once

#include <vector>

#include "life/core/controls.hpp"
#include "machine/machine.hpp"

namespace life::sim {

struct Delivery {
  // Rule data, which does nothing until a `rule` command, and so can go before the file.
  std::vector<Command> preparations;
  PatternFile file;
  // For what the file leaves open or cannot say, or the user overrides.
  std::vector<Command> corrections;
};

// The file is the user's own, unless the core would refuse it or read other cells from it.
// An XL core's chosen size must be that of the world.
[[nodiscard]] Delivery plan_delivery(const Start& start, bool xl);

}  // namespace life::sim
