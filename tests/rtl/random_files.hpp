// Seeded random pattern files.
#pragma once

#include "life/files.hpp"
#include "support/dice.hpp"

namespace life::test {

// Of any kind, and mostly right for the board: the rest sit just past a limit, or are damaged.
[[nodiscard]] PatternFile random_file(Dice& dice, Size board);

}  // namespace life::test
