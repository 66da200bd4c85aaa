// A world's rule, prepared for the vector kernels. Making one takes some microseconds, so keep it.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "life/rule.hpp"

namespace life {

// A rule that only counts, as an XOR of terms. Take the number 2 n + c, where c is the cell and n
// counts the live ones among it and its neighbours. Term i, if the rule has it, is the AND of the
// bits of that number which are set in i.
using CountTerms = std::bitset<20>;

// A rule's 512 results. Six cells of a neighbourhood choose a byte, and the other three a bit.
struct alignas(64) ByteTable : std::array<std::uint8_t, 64> {};

// For the cells of a 2x2 square, whose neighbourhoods overlap:
//
//   o o o o      The outer row that a cell touches always chooses the bit.
//   c # # c
//   c # # c
//   o o o o
//
// Among the cells that make a number, the leftmost of the upper row is its lowest bit.
struct SquareTables {
  // By the cell's row. The byte's number is its three neighbours in each of the square's rows.
  std::array<ByteTable, 2> by_rows;
  // By its row and column. The byte's number is the square, and then the column `c` beside the
  // cell.
  std::array<std::array<ByteTable, 2>, 2> by_square;
};

struct KernelRule {
  enum class Kernel : std::uint8_t { conway, any_counts, hexagonal, von_neumann, any_table };

  explicit KernelRule(const Rule& rule);

  Kernel kernel;
  // Rule::at() for even and odd generations, in whichever form the kernel takes.
  std::array<CountTerms, 2> terms;
  std::array<SquareTables, 2> tables{};
};

}  // namespace life
