// One bit for each cell that a row of pixels crosses, so that painting need not know the board.
#pragma once

#include <cstdint>
#include <vector>

#include "life/core/view.hpp"
#include "life/world.hpp"

namespace life {

class CellLine {
 public:
  // All unlit. Bit 0 stands for the cell at the view's left side.
  void reset(const View& view);
  // The row of pixels that starts at `cell_row`, which is not wrapped. Below zoom 1 a bit is a
  // pixel.
  void read(const World& world, const View& view, std::int64_t cell_row);

  [[nodiscard]] bool lit(int bit) const { return (words_[bit / 64] >> bit % 64 & 1U) != 0; }
  // `bit` is a multiple of 4.
  [[nodiscard]] unsigned four_from(int bit) const { return words_[bit / 64] >> bit % 64 & 0xFU; }

 private:
  // Lights the live cells of a row.
  void add_row(const World& world, std::int64_t y);
  // Bit n becomes lit if bit 2n or 2n + 1 was.
  void merge_pairs();

  std::int64_t first_column_ = 0;
  int cells_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace life
