// Counts live cells, with the widest instructions that the processor has.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "life/engine.hpp"

namespace life {

inline void add_to_count(std::uint32_t& count, std::uint64_t cells) {
  count = std::min<std::uint64_t>(count + cells, UINT32_MAX);
}

// Engine::count() for one row of squares.
void count_row_of_squares(const Board& board, Point corner, int side,
                          std::span<std::uint32_t> counts);
// Engine::count() for some rows of up to 64 cells, one below the other.
void count_rows_of_word(std::span<const std::uint64_t> rows, Point corner, const Sampling& sampling,
                        std::span<std::uint32_t> counts);

}  // namespace life
