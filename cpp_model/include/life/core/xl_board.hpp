// The board that a file of any format gets on the XL core.
#pragma once

#include "life/files.hpp"

namespace life {

// For a file that the core's loader takes, the size that it gives with the default one chosen.
// Others are sized in the same way, by their header or else their live cells. The pattern may still
// not fit. Throws InputError for a grid that the core cannot run, or a fault on the way to the
// size.
[[nodiscard]] Size xl_board_for(const PatternFile& file, const Overrides& overrides = {});

}  // namespace life
