// Reads the cells of an RLE file: docs/spec/formats.md, "Cells".
#pragma once

#include "files/placement.hpp"

namespace life {

inline constexpr std::int64_t max_rle_count = (std::int64_t{1} << 32) - 1;

// The cells are counted from the pattern's corner. `states` is how many the rule has. Throws
// InputError for the first fault in reading order.
void send_rle_cells(const TextHeader& header, int states, Room room, CellSink& sink);

// Whether a cell of this state is alive. Throws InputError, with the place of `text`, if the rule
// lacks the state or two states cannot stand for it.
[[nodiscard]] bool is_live_state(std::int64_t state, int states, const TextCursor& text);

}  // namespace life
