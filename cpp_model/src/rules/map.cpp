// Reads and writes the MAP notation: docs/formats.md, "More rules".
#include "files/text_cursor.hpp"
#include "rules/notation.hpp"

namespace life {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t entries_in_digit = 6;
constexpr std::size_t digits_in_table = 86;

// The first entry of a digit is its highest bit.
constexpr unsigned bit_of(std::size_t entry) { return 32U >> entry % entries_in_digit; }

}  // namespace

std::optional<Rule> read_map(std::string_view text) {
  TextCursor cursor(text);
  if (!cursor.take_in_any_case("map")) return std::nullopt;
  std::string_view digits = cursor.rest();
  if (digits.ends_with("==")) digits.remove_suffix(2);
  if (digits.size() != digits_in_table || digits.find_first_not_of(base64) != digits.npos) {
    return std::nullopt;
  }
  RuleTable table;
  for (std::size_t entry = 0; entry < table.size(); ++entry) {
    table[entry] = (base64.find(digits[entry / entries_in_digit]) & bit_of(entry)) != 0;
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
