#include "engines/block_table.hpp"

#include <array>

namespace life {

std::vector<std::uint8_t> make_block_table(const Rule& rule) {
  // First the two middle cells of three rows. A rule's index has its first cell highest.
  std::array<std::uint8_t, 1U << 12> pairs{};
  for (unsigned rows = 0; rows < pairs.size(); ++rows) {
    for (const int left : {0, 1}) {
      unsigned index = 0;
      for (int cell = 0; cell < 9; ++cell) {
        index = index << 1 | (rows >> (cell / 3 * 4 + cell % 3 + left) & 1U);
      }
      pairs[rows] |= rule.table()[index] << left;
    }
  }

  std::vector<std::uint8_t> table(1U << 16);
  for (unsigned block = 0; block < table.size(); ++block) {
    table[block] = pairs[block % pairs.size()] | pairs[block >> 4] << 2;
  }
  return table;
}

}  // namespace life
