// Reads rules that are spelt out: docs/spec/formats.md, "Rules" and "More rules".
#pragma once

#include <optional>
#include <string_view>

#include "life/rule.hpp"

namespace life {

// Each takes text without blanks or grid, and gives none if it is not in that notation.

// Birth and survival, with any shapes, V or H. The text is in lower case.
[[nodiscard]] std::optional<Rule> read_birth_and_survival(std::string_view text);
[[nodiscard]] std::optional<Rule> read_map(std::string_view text);
// Such as w30, in lower case.
[[nodiscard]] std::optional<Rule> read_wolfram(std::string_view text);
// A well-known rule. Case, punctuation and the word "and" do not matter.
[[nodiscard]] std::optional<Rule> rule_named(std::string_view text);

}  // namespace life
