#include "core/rule_data.hpp"

#include "core/argument.hpp"

namespace life {

void RuleData::store(std::uint64_t argument) {
  words_[field(argument, 32, 4)] = field(argument, 0, 32);
}

Rule RuleData::rule(std::uint64_t argument) const {
  const auto family = static_cast<Family>(field(argument, 18, 3));
  if (family == Family::isotropic) return Rule::from_letters(letters(0), letters(16));
  if (family == Family::table) return Rule::from_table(table());
  const std::uint16_t birth = field(argument, 0, 9);
  const std::uint16_t survival = field(argument, 9, 9);
  return {birth, survival, family < Family::table ? family : Family::totalistic};
}

Letters RuleData::letters(int lowest_bit) const {
  Letters letters{};
  for (std::size_t count = 0; count < letters.size(); ++count) {
    letters[count] = field(words_[count], lowest_bit, hensel_letters.size());
  }
  return letters;
}

RuleTable RuleData::table() const {
  RuleTable table;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    table |= RuleTable(words_[word]) << 32 * word;
  }
  return table;
}

}  // namespace life
