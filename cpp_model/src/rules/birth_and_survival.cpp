// Reads and writes the B/S notation: docs/spec/formats.md, "Rules" and "Writing a rule".
#include <fmt/format.h>

#include <bit>

#include "rules/notation.hpp"
#include "rules/shapes.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

enum class Kind : std::uint8_t { unnamed, birth, survival };

struct Part {
  Kind kind = Kind::unnamed;
  std::uint16_t counts = 0;
  Letters letters{};
  bool has_shapes = false;
};

// Stops at a letter that the count does not have, which the caller then finds left over.
std::uint16_t read_shapes(TextCursor& text, int count) {
  if (count == 0 || count == most_neighbours) return 0;
  std::uint16_t shapes = 0;
  while (true) {
    const std::size_t letter = hensel_letters.find(text.peek());
    if (letter == std::string_view::npos || (letters_of_count(count) >> letter & 1U) == 0) break;
    shapes |= 1U << letter;
    text.next();
  }
  return shapes;
}

std::optional<Part> read_part(TextCursor& text) {
  Part part;
  if (text.take('b')) {
    part.kind = Kind::birth;
  } else if (text.take('s')) {
    part.kind = Kind::survival;
  }
  while (text.peek() >= '0' && text.peek() <= '0' + most_neighbours) {
    const int count = text.next() - '0';
    const bool all_but = text.take('-');
    const std::uint16_t shapes = read_shapes(text, count);
    if (all_but && shapes == 0) return std::nullopt;
    part.counts |= 1U << count;
    part.letters[count] |= all_but || shapes == 0 ? letters_of_count(count) & ~shapes : shapes;
    part.has_shapes |= shapes != 0;
  }
  return part;
}

std::optional<Rule> join(const Part& birth, const Part& survival, Family family) {
  if (family == Family::totalistic) return Rule::from_letters(birth.letters, survival.letters);
  const Rule rule(birth.counts, survival.counts, family);
  const bool kept_every_count = rule.birth() == birth.counts && rule.survival() == survival.counts;
  if (birth.has_shapes || survival.has_shapes || !kept_every_count) return std::nullopt;
  return rule;
}

std::string spell_shapes(std::uint16_t shapes) {
  std::string text;
  for (std::size_t letter = 0; letter < hensel_letters.size(); ++letter) {
    if ((shapes >> letter & 1U) != 0) text += hensel_letters[letter];
  }
  return text;
}

std::string spell_counts(const Letters& letters) {
  std::string text;
  for (int count = 0; count <= most_neighbours; ++count) {
    const std::uint16_t present = letters[count];
    const std::uint16_t missing = letters_of_count(count) & ~present;
    if (present == 0) continue;
    text += static_cast<char>('0' + count);
    if (missing == 0) continue;
    const bool minus_is_shorter = 1 + std::popcount(missing) < std::popcount(present);
    text += minus_is_shorter ? '-' + spell_shapes(missing) : spell_shapes(present);
  }
  return text;
}

}  // namespace

std::optional<Rule> read_birth_and_survival(std::string_view text) {
  Family family = Family::totalistic;
  if (text.ends_with('v')) family = Family::von_neumann;
  if (text.ends_with('h')) family = Family::hexagonal;
  if (family != Family::totalistic) text.remove_suffix(1);

  TextCursor cursor(text);
  const std::optional<Part> first = read_part(cursor);
  if (!first || (cursor.at_end() && first->kind == Kind::unnamed)) return std::nullopt;
  cursor.take('/');
  const std::optional<Part> second = read_part(cursor);
  if (!second || !cursor.at_end()) return std::nullopt;
  if (first->kind != Kind::unnamed && first->kind == second->kind) return std::nullopt;

  const bool birth_first = first->kind == Kind::birth || second->kind == Kind::survival;
  return birth_first ? join(*first, *second, family) : join(*second, *first, family);
}

std::string to_string(const RuleSummary& summary) {
  if (summary.family == Family::table) return "MAP";
  std::string text = fmt::format("B{}/S{}", spell_counts(summary.birth_letters),
                                 spell_counts(summary.survival_letters));
  if (summary.family == Family::von_neumann) text += 'V';
  if (summary.family == Family::hexagonal) text += 'H';
  return text;
}

}  // namespace life
