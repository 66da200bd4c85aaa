// Rows of cells as strings of bits, in which cell x is bit x % 64 of word x / 64.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "life/board.hpp"

namespace life {

static_assert(std::endian::native == std::endian::little, "rows are also read as bytes");

// `count` is 0 to 64.
constexpr std::uint64_t low_bits(int count) {
  return count == 0 ? 0 : ~std::uint64_t{0} >> (64 - count);
}

// The bits that are set.
[[nodiscard]] std::uint64_t bit_count(std::span<const std::uint64_t> words);

// ORs `count` bits of `from` into `to`. Both stretches must lie within their rows.
void add_bits(std::span<std::uint64_t> to, int to_bit, std::span<const std::uint64_t> from,
              int from_bit, int count);

// Fills `to` with the cells of row y from x on, which may lie anywhere.
void read_row(const Board& board, Edges edges, Point from, std::span<std::uint64_t> to);

// ORs in the 64 cells that start at `from`, leaving out those off the board.
void add_word(Board& board, Point from, std::uint64_t cells);

// Clears the bits past the board's width, after whole words were written.
inline void trim_row(Board& board, int y) {
  board.row(y).back() &= low_bits((board.size().width - 1) % 64 + 1);
}

// The smallest box round the cells that it is shown.
class BoxFinder {
 public:
  void add(Point from, std::uint64_t cells) {
    if (cells == 0) return;
    first_ = {std::min(first_.x, from.x + std::countr_zero(cells)), std::min(first_.y, from.y)};
    end_ = {std::max(end_.x, from.x + 64 - std::countl_zero(cells)), std::max(end_.y, from.y + 1)};
  }

  // Whether cells there would change nothing.
  [[nodiscard]] bool covers(Box box) const {
    return box.corner.x >= first_.x && box.corner.x + box.size.width <= end_.x &&
           box.corner.y >= first_.y && box.corner.y + box.size.height <= end_.y;
  }

  [[nodiscard]] Box box() const {
    if (end_.y < first_.y) return {};
    return {first_, {end_.x - first_.x, end_.y - first_.y}};
  }

 private:
  Point first_{INT64_MAX, INT64_MAX};
  Point end_{INT64_MIN, INT64_MIN};
};

}  // namespace life
