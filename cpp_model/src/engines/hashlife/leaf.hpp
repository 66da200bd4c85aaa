// The smallest squares of `hashlife`, which are stepped by the vector kernel.
#pragma once

#include <array>
#include <cstdint>

#include "engines/kernel_rule.hpp"

namespace life::hashlife {

// A square of level n has 2^n cells a side. Stepping four such leaves takes about as long as one
// read from main memory, so smaller ones would not repay their look-ups.
inline constexpr int leaf_level = 5;
inline constexpr int leaf_side = 1 << leaf_level;

// Bit x of entry y is the cell at x,y.
using LeafRows = std::array<std::uint32_t, leaf_side>;
// NW, NE, SW and SE.
using FourLeaves = std::array<const LeafRows*, 4>;

// The middle of four leaves, 1 to leaf_side / 2 generations after one of that parity.
void step_leaves(const KernelRule& rule, int parity, int generations, const FourLeaves& leaves,
                 LeafRows& middle);

}  // namespace life::hashlife
