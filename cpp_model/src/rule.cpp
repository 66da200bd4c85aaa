#include "life/rule.hpp"

#include <fmt/format.h>

#include "ascii.hpp"
#include "files/text_cursor.hpp"
#include "life/error.hpp"
#include "quote.hpp"
#include "rule_parts.hpp"

namespace life {
namespace {

enum class Letter : std::uint8_t { none, birth, survival };

struct Part {
  Letter letter = Letter::none;
  std::uint16_t counts = 0;
};

std::string lower_case_without_blanks(std::string_view text) {
  std::string plain;
  for (const char c : text) {
    if (!is_blank(c)) plain += to_lower(c);
  }
  return plain;
}

Part read_part(TextCursor& text) {
  Part part;
  if (text.take('b')) {
    part.letter = Letter::birth;
  } else if (text.take('s')) {
    part.letter = Letter::survival;
  }
  while (text.peek() >= '0' && text.peek() <= '8') part.counts |= 1U << (text.next() - '0');
  return part;
}

std::optional<Rule> read_birth_and_survival(std::string_view name) {
  TextCursor text(name);
  const Part first = read_part(text);
  if (text.at_end() && first.letter == Letter::none) return std::nullopt;
  text.take('/');
  const Part second = read_part(text);
  if (!text.at_end()) return std::nullopt;
  if (first.letter != Letter::none && first.letter == second.letter) return std::nullopt;

  const bool birth_first = first.letter == Letter::birth || second.letter == Letter::survival;
  return birth_first ? Rule{first.counts, second.counts} : Rule{second.counts, first.counts};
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

std::string digits_of(std::uint16_t counts) {
  std::string digits;
  for (int n = 0; n <= 8; ++n) {
    if ((counts >> n & 1U) != 0) digits += static_cast<char>('0' + n);
  }
  return digits;
}

}  // namespace

RuleText parse_rule_name(std::string_view text, const std::string& place) {
  const std::string_view written = text.substr(0, text.find(':'));
  const std::string name = lower_case_without_blanks(written);
  if (name == "life") return {};
  if (name == "lifehistory") return {Rule{}, std::nullopt, true};
  if (const auto rule = read_birth_and_survival(name)) return {*rule, std::nullopt, false};
  throw InputError(Cause::rule, place,
                   fmt::format("{} is not supported; give neighbour counts from 0 to 8 for birth "
                               "and survival, as in B36/S23",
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

RuleText parse_rule(std::string_view text) {
  RuleText result = parse_rule_name(text, "");
  result.grid = parse_grid(text, "");
  return result;
}

std::string to_string(Rule rule) {
  return fmt::format("B{}/S{}", digits_of(rule.birth), digits_of(rule.survival));
}

}  // namespace life
