#include "rules/parse.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ascii.hpp"
#include "files/text_cursor.hpp"
#include "life/error.hpp"
#include "quote.hpp"
#include "rules/notation.hpp"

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

std::optional<Rule> read_other_spellings(std::string_view written) {
  if (const auto rule = read_map(without_blanks(written))) return rule;
  return rule_named(lower_case_without_blanks(written));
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
  std::string name = lower_case_without_blanks(written);
  if (name == "life") return {};
  if (name == "lifehistory") return {Rule{}, std::nullopt, true};

  // Some of Golly's patterns date from when such a rule was the name of a file.
  std::replace(name.begin(), name.end(), '_', '/');
  std::optional<Rule> rule = read_birth_and_survival(name);
  if (!rule && spellings == Spellings::all) rule = read_other_spellings(written);
  if (rule) return {*rule, std::nullopt, false};
  throw InputError(Cause::rule, place,
                   fmt::format("{} is not supported; give a two-state rule such as B36/S23, "
                               "B3/S2-i34q, B2/S34H or HighLife",
                               name.empty() ? "an empty rule" : quote(written)));
}

std::optional<Grid> parse_grid(std::string_view text, const std::string& place) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  if (const auto grid = read_grid(lower_case_without_blanks(text.substr(colon + 1)))) return grid;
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
