// Birth and survival rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/board.hpp"

namespace life {

// Bit n of each mask is for n live neighbours. The default is Conway's B3/S23.
struct Rule {
  std::uint16_t birth = 1U << 3;
  std::uint16_t survival = 1U << 2 | 1U << 3;

  [[nodiscard]] constexpr bool next_state(bool alive, int neighbours) const {
    return (((alive ? survival : birth) >> neighbours) & 1U) != 0;
  }
  bool operator==(const Rule&) const = default;
};

// A rule's suffix. A side of 0 leaves that side open.
struct Grid {
  Edges edges = Edges::torus;
  Size size;
  bool operator==(const Grid&) const = default;
};

// All that the text of a rule can say.
struct RuleText {
  Rule rule;
  std::optional<Grid> grid;
  bool history = false;  // LifeHistory, which has more cell symbols
};

// Takes the spellings of docs/formats.md. Throws InputError.
[[nodiscard]] RuleText parse_rule(std::string_view text);

// The canonical form, such as "B36/S23".
[[nodiscard]] std::string to_string(Rule rule);

}  // namespace life
