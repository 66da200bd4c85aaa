#include "rules/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ascii.hpp"
#include "life/error.hpp"
#include "quote.hpp"
#include "rules/notation.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

std::string without_blanks(std::string_view text) {
  std::string plain(text);
  std::erase_if(plain, is_blank);
  return plain;
}

std::string lower_case_without_blanks(std::string_view text) {
  std::string plain = without_blanks(text);
  std::transform(plain.begin(), plain.end(), plain.begin(), to_lower);
  return plain;
}

// Golly's rules with further states, which mark cells and do not change what they do.
constexpr int history_states = 7;
constexpr std::array<std::pair<std::string_view, int>, 2> marked_rules{
    {{"history", history_states}, {"super", 26}}};

// The text has no blanks.
std::optional<Rule> read_rule(std::string_view written, Spellings spellings) {
  std::string name = lower_case_without_blanks(written);
  if (name == "life") return Rule{};
  // Some of Golly's patterns date from when such a rule was the name of a file.
  std::replace(name.begin(), name.end(), '_', '/');
  if (auto rule = read_birth_and_survival(name); rule || spellings != Spellings::all) return rule;
  if (auto rule = read_map(written)) return rule;
  if (auto rule = read_wolfram(name)) return rule;
  return rule_named(written);
}

std::optional<Grid> read_grid(std::string_view suffix) {
  TextCursor text(suffix);
  const bool torus = text.take('t');
  if (!torus && !text.take('p')) return std::nullopt;
  const std::optional<int> width = text.take_side();
  const std::optional<int> height = text.take(',') ? text.take_side() : width;
  if (!width || !height || !text.at_end()) return std::nullopt;
  return Grid{torus ? Edges::torus : Edges::dead, {*width, *height}};
}

}  // namespace

RuleText parse_rule_name(std::string_view text, const std::string& place, Spellings spellings) {
  const std::string_view written = text.substr(0, text.find(':'));
  const std::string name = without_blanks(written);
  if (const auto rule = read_rule(name, spellings)) return {*rule, std::nullopt};

  const std::string lower = lower_case_without_blanks(written);
  if (spellings == Spellings::of_the_core && lower == "lifehistory")
    return {{}, {}, history_states};
  for (const auto& [suffix, states] : marked_rules) {
    if (spellings != Spellings::all || !lower.ends_with(suffix)) continue;
    if (const auto rule = read_rule(name.substr(0, name.size() - suffix.size()), spellings)) {
      return {*rule, std::nullopt, states};
    }
  }
  throw InputError(Cause::rule, place,
                   fmt::format("{} is not supported; give a two-state rule such as B36/S23, "
                               "B3/S2-i34q, B2/S34H or HighLife",
                               name.empty() ? "an empty rule" : quote(written)));
}

std::optional<Grid> parse_grid(std::string_view text, const std::string& place) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  if (const auto grid = read_grid(lower_case_without_blanks(text.substr(colon + 1)))) {
    return grid->size == Size{} ? std::nullopt : grid;
  }
  throw InputError(Cause::topology, place,
                   fmt::format("the grid {} is not supported; use a torus such as :T31,20 or dead "
                               "edges such as :P31,20",
                               quote(text.substr(colon))));
}

std::string to_string(const Grid& grid) {
  return fmt::format("{}{},{}", grid.edges == Edges::torus ? 'T' : 'P', grid.size.width,
                     grid.size.height);
}

RuleText parse_rule(std::string_view text) {
  RuleText result = parse_rule_name(text, "");
  result.grid = parse_grid(text, "");
  return result;
}

}  // namespace life
