// Single random commands, with junk in the bits that the core must ignore.
#pragma once

#include <vector>

#include "life/core/controls.hpp"
#include "life/core/schedule.hpp"
#include "support/dice.hpp"

namespace life::test {

// Any code, known or not. `status` lets a goal lie near the present generation.
[[nodiscard]] Command random_command(Dice& dice, const Geometry& geometry, const Status& status);

// The rule data, if needed, and a `rule` command of any family. Many of the rules strobe.
[[nodiscard]] std::vector<Command> random_rule_commands(Dice& dice);

// For the XL core. The board is small, and often awkward: one word wide, or only a few rows high.
[[nodiscard]] Command random_board_command(Dice& dice);
[[nodiscard]] Command random_rate_command(Dice& dice);

// Mostly in the picture, and sometimes just outside it.
[[nodiscard]] Point random_pixel(Dice& dice, Size picture);

}  // namespace life::test
