// Callahan's table, which takes a block of 4x4 cells to the next state of its middle 2x2.
#pragma once

#include <cstdint>
#include <vector>

#include "life/rule.hpp"

namespace life {

// Bit 4 y + x of an index is the block's cell x,y. Bit 2 y + x of an entry is its cell x + 1,y + 1.
[[nodiscard]] std::vector<std::uint8_t> make_block_table(const Rule& rule);

}  // namespace life
