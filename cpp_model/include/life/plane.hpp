// Live cells on an unbounded plane.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "life/board.hpp"

namespace life {

// No live cell lies further than this from 0,0 in either direction.
inline constexpr std::int64_t max_plane_coordinate = 1'000'000'000;

// 64 cells of one row. Bit n is the cell at x + n.
struct CellWord {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::uint64_t cells = 0;
  bool operator==(const CellWord&) const = default;
};

class Plane {
 public:
  Plane() = default;
  // The words may come in any order, start at any x, and overlap.
  explicit Plane(std::vector<CellWord> words);
  // The board's cells, with its top left one at `corner`.
  Plane(const Board& board, Point corner);

  // In row order. None is empty, and each x is a multiple of 64.
  [[nodiscard]] std::span<const CellWord> words() const { return words_; }

  [[nodiscard]] std::uint64_t population() const;
  // 0x0 if nothing is alive.
  [[nodiscard]] Box live_box() const;
  // The cells within `box`. Throws InputError if no board can have that size.
  [[nodiscard]] Board cut(Box box) const;

  bool operator==(const Plane&) const = default;

 private:
  std::vector<CellWord> words_;
};

}  // namespace life
