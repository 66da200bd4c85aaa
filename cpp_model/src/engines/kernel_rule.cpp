#include "engines/kernel_rule.hpp"

#include "rules/shapes.hpp"

namespace life {
namespace {

CountTerms count_terms(const RuleTable& rule) {
  using namespace compass;
  // Those that fewer families count come last.
  constexpr std::array neighbours{n, e, s, w, nw, se, ne, sw};
  CountTerms terms;
  unsigned index = 0;
  for (std::size_t count = 0; count <= neighbours.size(); ++count) {
    if (count > 0) index |= neighbours[count - 1];
    terms[2 * count] = rule[index];
    terms[2 * (count + 1) + 1] = rule[index | centre];
  }
  // So far these are results. A term is the XOR of the results for all numbers within its bits.
  for (std::size_t bit = 1; bit < terms.size(); bit *= 2) {
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if ((i & bit) != 0 && terms[i ^ bit]) terms.flip(i);
    }
  }
  return terms;
}

// From the square's top left cell.
struct Place {
  int x;
  int y;
};

ByteTable byte_table(const RuleTable& rule, Place cell, const std::array<Place, 6>& of_byte) {
  const auto in_index = [&](Place place) {
    return 1U << (4 - 3 * (place.y - cell.y) - (place.x - cell.x));
  };
  const int outer_row = cell.y == 0 ? -1 : 2;
  // Entry 8 * byte + bit is the rule's index. Each cell doubles the entries that are known.
  std::array<std::uint16_t, 512> indices{};
  for (int i = 0; i < 9; ++i) {
    const unsigned alive = in_index(i < 3 ? Place{cell.x - 1 + i, outer_row} : of_byte[i - 3]);
    for (int known = 0; known < 1 << i; ++known) indices[(1 << i) + known] = indices[known] | alive;
  }
  ByteTable table{};
  for (std::size_t i = 0; i < indices.size(); ++i) table[i / 8] |= rule[indices[i]] << i % 8;
  return table;
}

SquareTables square_tables(const RuleTable& rule) {
  SquareTables tables{};
  for (const int y : {0, 1}) {
    tables.by_rows[y] =
        byte_table(rule, {0, y}, {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}});
    for (const int x : {0, 1}) {
      const int beside = x == 0 ? -1 : 2;
      tables.by_square[y][x] =
          byte_table(rule, {x, y}, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {beside, 0}, {beside, 1}}});
    }
  }
  return tables;
}

KernelRule::Kernel kernel_for(const Rule& rule) {
  using enum KernelRule::Kernel;
  switch (rule.family()) {
    case Family::totalistic:
      return rule == Rule() ? conway : any_counts;
    case Family::hexagonal:
      return hexagonal;
    case Family::von_neumann:
      return von_neumann;
    default:
      return any_table;
  }
}

}  // namespace

KernelRule::KernelRule(const Rule& rule) : kernel(kernel_for(rule)) {
  for (const int parity : {0, 1}) {
    const RuleTable table = rule.at(parity).table();
    if (kernel == Kernel::any_table) {
      tables[parity] = square_tables(table);
    } else {
      terms[parity] = count_terms(table);
    }
  }
}

}  // namespace life
