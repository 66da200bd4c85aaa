// The names of well-known rules.
#include "ascii.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

struct NamedRule {
  std::string_view name;
  std::string_view rule;
};

// A rule's first name is the one that name_of() gives.
constexpr auto named_rules = std::to_array<NamedRule>({
    {"Life", "B3/S23"},
    {"Conway", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"AntiLife", "B0123478/S01234678"},
    {"Assimilation", "B345/S4567"},
    {"Coagulations", "B378/S235678"},
    {"Coral", "B3/S45678"},
    {"Day & Night", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"DotLife", "B3/S023"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Flock", "B3/S12"},
    {"Fredkin", "B1357/S02468"},
    {"Gnarl", "B1/S1"},
    {"HighLife", "B36/S23"},
    {"HoneyLife", "B38/S238"},
    {"Just Friends", "B2-a/S12"},
    {"Life without Death", "B3/S012345678"},
    {"Live Free or Die", "B2/S0"},
    {"Long Life", "B345/S5"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Pseudo Life", "B357/S238"},
    {"Replicator", "B1357/S1357"},
    {"Seeds", "B2/S"},
    {"Serviettes", "B234/S"},
    {"Persian Rug", "B234/S"},
    {"Stains", "B3678/S235678"},
    {"tlife", "B3/S2-i34q"},
    {"Vote", "B5678/S45678"},
    {"Walled Cities", "B45678/S2345"},
});

// So that "Day & Night", "day-and-night" and "DayNight" are all the same.
std::string loosely(std::string_view name) {
  constexpr std::string_view punctuation = " &'-_";
  std::string plain;
  for (const char c : name) {
    if (punctuation.find(c) == std::string_view::npos) plain += to_lower(c);
  }
  const std::size_t word = plain.find("and", 1);
  if (word != std::string::npos && word + 3 < plain.size()) plain.erase(word, 3);
  return plain;
}

}  // namespace

std::optional<Rule> rule_named(std::string_view text) {
  const std::string wanted = loosely(text);
  for (const auto& [name, rule] : named_rules) {
    if (loosely(name) == wanted) return parse_rule(rule).rule;
  }
  return std::nullopt;
}

std::optional<std::string_view> name_of(const Rule& rule) {
  const std::string wanted = to_string(rule);
  for (const NamedRule& named : named_rules) {
    if (named.rule == wanted) return named.name;
  }
  return std::nullopt;
}

}  // namespace life
