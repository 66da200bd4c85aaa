// Seeded random pattern files.
#pragma once

#include "life/core/schedule.hpp"
#include "life/files.hpp"
#include "support/dice.hpp"

namespace life::test {

// Of any kind, and mostly right for the board: the rest sit just past a limit, or are damaged.
[[nodiscard]] PatternFile random_file(Dice& dice, Size board);

// The same, but none that would give an XL core a board that takes many frames to pass over.
[[nodiscard]] PatternFile random_small_file(Dice& dice, const Geometry& geometry);

}  // namespace life::test
