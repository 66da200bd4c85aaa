// What the core's loader makes of a file: docs/spec/core.md, "Loading".
#pragma once

#include "life/error.hpp"
#include "life/files.hpp"

namespace life {

struct LoadOutcome {
  Cause fault = Cause::none;
  bool in_header = false;  // of a fault

  // A fault that comes later aborts the load, which has begun to overwrite the board.
  [[nodiscard]] bool spares_board() const { return fault != Cause::none && in_header; }
};

// Puts the file into `world`, whose board keeps its size. A refused file leaves `world` as it was.
[[nodiscard]] LoadOutcome load_into(World& world, const PatternFile& file);
// Likewise for the XL core, which sizes the board: docs/spec/xl-core.md, "The board's size".
[[nodiscard]] LoadOutcome load_into_xl(World& world, const PatternFile& file, Size chosen);

// The board that the XL core gives a header of this size, in which a side of 0 is not given.
[[nodiscard]] Size xl_size_for(Size pattern, Size chosen);
// The same under a grid, whose sides of 0 are open. The on-chip core's grid is widened to whole
// words. The core may be unable to run the result.
[[nodiscard]] Size xl_size_for_grid(Size grid, Size pattern, Size chosen);

}  // namespace life
