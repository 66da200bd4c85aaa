// Reads and writes the MAP notation: docs/spec/formats.md, "More rules".
#include "rules/notation.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t entries_in_digit = 6;
constexpr std::size_t digits_in_table = 86;

// The first entry of a digit is its highest bit.
constexpr unsigned bit_of(std::size_t entry) { return 32U >> entry % entries_in_digit; }

// The entry for a 3x3 index in a table of this many digits. The shorter tables leave out the
// neighbours that a hexagonal or a von Neumann rule does not see. Golly reads a hexagonal one from
// the bottom row up: S, SE, W, the cell, E, NW, N.
std::optional<std::size_t> entry_for(std::size_t index, std::size_t digits) {
  if (digits == digits_in_table) return index;
  if (digits == 22) return (index & 3) << 5 | (index & 0x38) >> 1 | (index & 0x180) >> 7;
  if (digits == 6) return (index & 0x80) >> 3 | (index & 0x38) >> 2 | (index & 2) >> 1;
  return std::nullopt;
}

}  // namespace

std::optional<Rule> read_map(std::string_view text) {
  TextCursor cursor(text);
  if (!cursor.take_in_any_case("map")) return std::nullopt;
  std::string_view digits = cursor.rest();
  if (digits.ends_with("==")) digits.remove_suffix(2);
  if (digits.find_first_not_of(base64) != digits.npos) return std::nullopt;
  RuleTable table;
  for (std::size_t index = 0; index < table.size(); ++index) {
    const std::optional<std::size_t> entry = entry_for(index, digits.size());
    if (!entry) return std::nullopt;
    table[index] = (base64.find(digits[*entry / entries_in_digit]) & bit_of(*entry)) != 0;
  }
  return Rule::from_table(table);
}

std::string to_string(const Rule& rule) {
  std::string text = to_string(rule.summary());
  if (rule.family() != Family::table) return text;
  std::array<unsigned, digits_in_table> digits{};
  for (std::size_t entry = 0; entry < rule.table().size(); ++entry) {
    if (rule.table()[entry]) digits[entry / entries_in_digit] |= bit_of(entry);
  }
  for (const unsigned digit : digits) text += base64[digit];
  return text;
}

}  // namespace life
