// The two halves of parse_rule(), for a reader that may do without either.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/rule.hpp"

namespace life {

// The core's loader reads fewer files and rules: docs/spec/formats.md, "Where the core differs".
enum class Spellings : std::uint8_t { of_the_core, all };

// Both take the whole text of a rule, and throw an InputError that names `place`.

// Reads what stands before the first colon, so the result has no grid.
[[nodiscard]] RuleText parse_rule_name(std::string_view text, const std::string& place,
                                       Spellings spellings = Spellings::all);
// Reads what follows the first colon, if there is one. A grid of 0 by 0 is none.
[[nodiscard]] std::optional<Grid> parse_grid(std::string_view text, const std::string& place);

}  // namespace life
