// Makes a rule's table from its description.
#include "life/rule.hpp"

#include <bit>
#include <stdexcept>

#include "rules/shapes.hpp"

namespace life {
namespace {

unsigned counted_neighbours(Family family) {
  using namespace compass;
  if (family == Family::von_neumann) return n | e | s | w;
  if (family == Family::hexagonal) return n | e | s | w | nw | se;
  return n | e | s | w | nw | se | ne | sw;
}

RuleSummary summary_of_counts(std::uint16_t birth, std::uint16_t survival, Family family) {
  if (family == Family::isotropic || family == Family::table) {
    throw std::invalid_argument("counts alone do not give a rule of this family");
  }
  const unsigned reachable = (2U << std::popcount(counted_neighbours(family))) - 1;
  return {family, static_cast<std::uint16_t>(birth & reachable),
          static_cast<std::uint16_t>(survival & reachable)};
}

RuleTable tabulate(const RuleSummary& rule) {
  const unsigned counted = counted_neighbours(rule.family);
  RuleTable table;
  for (unsigned index = 0; index < table.size(); ++index) {
    const bool alive = (index & compass::centre) != 0;
    const Letters& letters = alive ? rule.survival_letters : rule.birth_letters;
    const unsigned neighbours = index & counted;
    table[index] = (letters[std::popcount(neighbours)] & letter_of_neighbours(neighbours)) != 0;
  }
  return table;
}

Letters existing(Letters letters) {
  for (int count = 0; count <= most_neighbours; ++count) letters[count] &= letters_of_count(count);
  return letters;
}

std::uint16_t counts_in(const Letters& letters) {
  std::uint16_t counts = 0;
  for (int count = 0; count <= most_neighbours; ++count) {
    if (letters[count] != 0) counts |= 1U << count;
  }
  return counts;
}

// The table must depend only on counts.
Rule counts_of(const RuleTable& table) {
  std::uint16_t birth = 0;
  std::uint16_t survival = 0;
  for (unsigned index = 0; index < table.size(); ++index) {
    if (!table[index]) continue;
    ((index & compass::centre) != 0 ? survival : birth) |=
        1U << std::popcount(index & ~compass::centre);
  }
  return {birth, survival};
}

const Rule& conway() {
  static const Rule rule(RuleSummary{}.birth, RuleSummary{}.survival);
  return rule;
}

}  // namespace

Letters all_letters_of(std::uint16_t counts) {
  Letters letters{};
  for (int count = 0; count <= most_neighbours; ++count) {
    if ((counts >> count & 1U) != 0) letters[count] = letters_of_count(count);
  }
  return letters;
}

Rule::Rule() : Rule(conway()) {}

Rule::Rule(std::uint16_t birth, std::uint16_t survival, Family family)
    : summary_(summary_of_counts(birth, survival, family)), table_(tabulate(summary_)) {}

Rule Rule::from_letters(const Letters& birth, const Letters& survival) {
  const Letters born = existing(birth);
  const Letters survives = existing(survival);
  RuleSummary summary{Family::totalistic, counts_in(born), counts_in(survives)};
  if (born != summary.birth_letters || survives != summary.survival_letters) {
    summary = {Family::isotropic, summary.birth, summary.survival, born, survives};
  }
  return {summary, tabulate(summary)};
}

Rule Rule::at(std::uint64_t generation) const {
  if (!table_[0]) return *this;
  const bool inverted_before = !strobes() || generation % 2 == 1;
  const bool inverted_after = !strobes() || generation % 2 == 0;
  RuleTable table;
  for (std::size_t index = 0; index < table.size(); ++index) {
    table[index] = table_[inverted_before ? table.size() - 1 - index : index] != inverted_after;
  }
  return family() == Family::totalistic ? counts_of(table) : from_table(table);
}

Rule Rule::from_table(const RuleTable& table) { return {RuleSummary{Family::table, 0, 0}, table}; }

std::optional<Rule> Rule::from_summary(const RuleSummary& summary) {
  if (summary.family == Family::table) return std::nullopt;
  if (summary.family == Family::isotropic) {
    return from_letters(summary.birth_letters, summary.survival_letters);
  }
  return Rule(summary.birth, summary.survival, summary.family);
}

}  // namespace life
