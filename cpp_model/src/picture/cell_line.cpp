#include "picture/cell_line.hpp"

#include <algorithm>

#include "arithmetic.hpp"
#include "bits.hpp"

namespace life {
namespace {

// Gives 32 bits. Each step halves the number of gaps between them.
constexpr std::uint64_t merged_pairs(std::uint64_t bits) {
  bits = (bits | bits >> 1) & 0x5555555555555555;
  bits = (bits | bits >> 1) & 0x3333333333333333;
  bits = (bits | bits >> 2) & 0x0F0F0F0F0F0F0F0F;
  bits = (bits | bits >> 4) & 0x00FF00FF00FF00FF;
  bits = (bits | bits >> 8) & 0x0000FFFF0000FFFF;
  return (bits | bits >> 16) & 0x00000000FFFFFFFF;
}

}  // namespace

void CellLine::reset(const View& view) {
  first_column_ = view.cell_at({0, 0}).x;
  cells_ = view.cell_at({view.picture.width - 1, 0}).x + view.zoom.pixel_cells() - first_column_;
  words_.assign(divide_up(cells_, 64), 0);
}

void CellLine::read(const World& world, const View& view, std::int64_t cell_row) {
  reset(view);
  for (int i = 0; i < view.zoom.pixel_cells(); ++i) add_row(world, cell_row + i);
  for (int side = view.zoom.pixel_cells(); side > 1; side /= 2) merge_pairs();
}

void CellLine::add_row(const World& world, std::int64_t y) {
  const auto [width, height] = world.board.size();
  const std::span<const std::uint64_t> row = world.board.row(wrap(y, height));
  if (world.edges == Edges::torus) {
    for (int bit = 0, column = wrap(first_column_, width); bit < cells_; column = 0) {
      const int cells = std::min(cells_ - bit, width - column);
      add_bits(words_, bit, row, column, cells);
      bit += cells;
    }
    return;
  }
  const std::int64_t first = std::max<std::int64_t>(first_column_, 0);
  const std::int64_t end = std::min<std::int64_t>(first_column_ + cells_, width);
  if (y < 0 || y >= height || first >= end) return;
  add_bits(words_, first - first_column_, row, first, end - first);
}

void CellLine::merge_pairs() {
  if (words_.size() % 2 == 1) words_.push_back(0);
  for (std::size_t word = 0; 2 * word < words_.size(); ++word) {
    words_[word] = merged_pairs(words_[2 * word]) | merged_pairs(words_[2 * word + 1]) << 32;
  }
  words_.resize(words_.size() / 2);
}

}  // namespace life
