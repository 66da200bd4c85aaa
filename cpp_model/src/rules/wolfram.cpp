// Reads Wolfram's one-dimensional rules as Golly runs them: docs/spec/formats.md, "More rules".
#include "rules/notation.hpp"
#include "text_cursor.hpp"

namespace life {

std::optional<Rule> read_wolfram(std::string_view text) {
  constexpr int most = 254;
  TextCursor cursor(text);
  if (!cursor.take('w')) return std::nullopt;
  const std::optional<std::int64_t> number = cursor.take_number(most + 1);
  // Under an odd one, empty space would be born.
  if (!number || !cursor.at_end() || *number % 2 != 0) return std::nullopt;
  RuleTable table;
  for (std::size_t index = 0; index < table.size(); ++index) {
    const bool is_alive = (index >> 4 & 1U) != 0;
    const std::size_t row_above = index >> 6;
    table[index] = is_alive || (*number >> row_above & 1) != 0;
  }
  return Rule::from_table(table);
}

}  // namespace life
