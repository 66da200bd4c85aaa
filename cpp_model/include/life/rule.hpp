// Two-state rules on a 3x3 neighbourhood: docs/spec/core.md, "Rules", and docs/spec/formats.md,
// "Rules".
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "life/board.hpp"

namespace life {

// The values are those of the core's status_o.family.
enum class Family : std::uint8_t { totalistic, von_neumann, hexagonal, isotropic, table };

// An index has NW, N, NE, W, the cell, E, SW, S and SE as bits 8 to 0.
using RuleTable = std::bitset<512>;

// Hensel's letters, from bit 0 up.
inline constexpr std::string_view hensel_letters = "aceijknqrtwyz";
// Entry n holds the letters for n live neighbours. Counts 0 and 8 use bit 0 alone.
using Letters = std::array<std::uint16_t, 9>;

// Every letter of the counts whose bits are set.
[[nodiscard]] Letters all_letters_of(std::uint16_t counts);

// What the core's status ports say of a rule: all of it, unless it is a table.
struct RuleSummary {
  Family family = Family::totalistic;
  // Bit n: that count has some letter.
  std::uint16_t birth = 1U << 3;
  std::uint16_t survival = 1U << 2 | 1U << 3;
  Letters birth_letters = all_letters_of(birth);
  Letters survival_letters = all_letters_of(survival);
  bool operator==(const RuleSummary&) const = default;
};

// Rules of different families differ even if their tables agree, as they do to the core.
class Rule {
 public:
  // Conway's B3/S23.
  Rule();
  // Bit n of each mask is for n live neighbours; counts that the family cannot reach are ignored.
  // The family must be totalistic, von_neumann or hexagonal.
  Rule(std::uint16_t birth, std::uint16_t survival, Family family = Family::totalistic);
  // Totalistic if every count has all its letters or none. Letters that a count lacks are ignored.
  [[nodiscard]] static Rule from_letters(const Letters& birth, const Letters& survival);
  [[nodiscard]] static Rule from_table(const RuleTable& table);
  // None for a table, whose entries a summary does not hold.
  [[nodiscard]] static std::optional<Rule> from_summary(const RuleSummary& summary);

  [[nodiscard]] const RuleTable& table() const { return table_; }
  [[nodiscard]] const RuleSummary& summary() const { return summary_; }
  [[nodiscard]] Family family() const { return summary_.family; }
  [[nodiscard]] std::uint16_t birth() const { return summary_.birth; }
  [[nodiscard]] std::uint16_t survival() const { return summary_.survival; }

  // Whether empty space is born and full space dies, so that the background flashes.
  [[nodiscard]] bool strobes() const { return table_[0] && !table_[table_.size() - 1]; }

  // What takes a world's cells from this generation to the next. Under B0 they are kept as Golly
  // shows them, inverted whenever empty space is alive. So this rule never has B0.
  [[nodiscard]] Rule at(std::uint64_t generation) const;

  bool operator==(const Rule&) const = default;

 private:
  Rule(const RuleSummary& summary, const RuleTable& table) : summary_(summary), table_(table) {}

  RuleSummary summary_;
  RuleTable table_;
};

// A rule's suffix, with dead edges or a torus. A side of 0 has no end.
struct Grid {
  Edges edges = Edges::torus;
  Size size;
  bool operator==(const Grid&) const = default;
};

// All that the text of a rule can say.
struct RuleText {
  Rule rule;
  std::optional<Grid> grid;
  int states = 2;  // more for a History or Super rule, whose odd states are the live ones
};

// Takes the spellings of docs/spec/formats.md, tables and names included. Throws InputError.
[[nodiscard]] RuleText parse_rule(std::string_view text);

// The canonical form, such as "B36/S23", "B3/S2-i34q", "B2/S34H", or "MAP" and 86 characters.
[[nodiscard]] std::string to_string(const Rule& rule);
// The same, but a bare "MAP" for a table.
[[nodiscard]] std::string to_string(const RuleSummary& summary);
// A suffix without its colon, such as "T31,20".
[[nodiscard]] std::string to_string(const Grid& grid);
// "HighLife" and the like, if the rule is a well-known one.
[[nodiscard]] std::optional<std::string_view> name_of(const Rule& rule);

}  // namespace life
