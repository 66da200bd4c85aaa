// One bit for each cell that a row of pixels crosses, so that painting need not know the board.
#pragma once

#include <cstdint>
#include <vector>

#include "life/world.hpp"

namespace life {

class CellLine {
 public:
  // All unlit. Bit 0 stands for `first_column`, which is not wrapped.
  void reset(std::int64_t first_column, int cells);
  // Lights the cells of a row, not wrapped, that are on the board and show as alive.
  void add_row(const World& world, std::int64_t y, bool inverted);
  // For zoom 1/2: bit n becomes lit if bit 2n or 2n + 1 was.
  void merge_pairs();

  [[nodiscard]] bool lit(int bit) const { return (words_[bit / 64] >> bit % 64 & 1U) != 0; }
  // `bit` is a multiple of 4.
  [[nodiscard]] unsigned four_from(int bit) const { return words_[bit / 64] >> bit % 64 & 0xFU; }

 private:
  void add_stretch(std::span<const std::uint64_t> row, int column, int bit, int cells,
                   bool inverted);

  std::int64_t first_column_ = 0;
  int cells_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace life
