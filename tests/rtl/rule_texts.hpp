// Rules as a file spells them, written from docs/spec/formats.md without the model's help.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "support/dice.hpp"

namespace life::test {

// The Hensel letters that each count of neighbours has.
inline constexpr std::array<std::string_view, 9> letters_of_count{
    "", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""};

// Without a grid. Of any family that the loader reads, in any spelling; a few are misspelt.
[[nodiscard]] std::string random_rule_text(Dice& dice);

}  // namespace life::test
