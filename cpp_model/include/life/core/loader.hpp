// What the core's loader makes of a file: docs/core.md, "Loading".
#pragma once

#include "life/error.hpp"
#include "life/files.hpp"

namespace life {

struct LoadOutcome {
  Cause fault = Cause::none;
  bool in_header = false;  // of a fault
};

// Puts the file into `world`, whose board keeps its size. A refused file leaves `world` as it was.
[[nodiscard]] LoadOutcome load_into(World& world, const PatternFile& file);

}  // namespace life
