// Live cells on an unbounded plane.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "life/board.hpp"

namespace life {

// No live cell lies further than this from 0,0 in either direction. Twice the distance between two
// cells still fits a signed 64-bit number.
inline constexpr std::int64_t max_plane_coordinate = 2'000'000'000'000'000'000;

// 64 cells of one row. Bit n is the cell at x + n.
struct CellWord {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::uint64_t cells = 0;
  bool operator==(const CellWord&) const = default;
};

// A quadtree in which equal squares are stored once, as in a macrocell file, so it may stand for
// far more cells than any memory holds. It never changes, and its copies share their nodes.
class Plane {
 public:
  Plane();
  // The words may come in any order, start at any x, and overlap. Both constructors throw
  // InputError for a cell past max_plane_coordinate.
  explicit Plane(std::vector<CellWord> words);
  // The board's cells, with its top left one at `corner`.
  Plane(const Board& board, Point corner);
  // There is no move, which would leave a plane with no tree.
  Plane(const Plane&) = default;
  Plane& operator=(const Plane&) = default;

  [[nodiscard]] std::uint64_t population() const { return population_; }
  // 0x0 if nothing is alive.
  [[nodiscard]] Box live_box() const { return live_box_; }
  // The cells within `box`. Throws InputError if no board can have that size.
  [[nodiscard]] Board cut(Box box) const;

  // These two unpack the cells, in row order. No word is empty, and each x is a multiple of 64.
  void for_each_word(const std::function<void(const CellWord&)>& visit) const;
  [[nodiscard]] std::vector<CellWord> words() const;
  // What unpacking would cost: how many of the tree's squares of side 2^level have a live cell.
  [[nodiscard]] std::uint64_t occupied_squares(int level) const;
  // What the tree takes.
  [[nodiscard]] std::size_t bytes() const { return nodes_->size() * sizeof(Children); }

  bool operator==(const Plane& other) const;

  // The tree. A node of level n is a square of side 2^n. Nodes are numbered from 1 to root(), and
  // each comes after its children.
  using Node = std::uint32_t;
  using Children = std::array<Node, 4>;  // NW, NE, SW, SE
  static constexpr Node no_cells = 0;    // at any level
  static constexpr int leaf_level = 3;
  static constexpr int least_level = 7;  // of the root
  static constexpr int most_level = 62;

  [[nodiscard]] Node root() const { return nodes_->size() - 1; }
  [[nodiscard]] int level() const { return level_; }
  // The top left cell of a root. As in Golly, 0,1 is the first cell of its SE quarter.
  [[nodiscard]] static constexpr Point corner_of_root(int level) {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {-half, 1 - half};
  }
  [[nodiscard]] bool is_leaf(Node node) const { return children(node)[3] == leaf_mark; }
  [[nodiscard]] const Children& children(Node branch) const { return (*nodes_)[branch]; }
  // Bit 8y + x is the cell at x,y.
  [[nodiscard]] std::uint64_t cells(Node leaf) const { return cells_in(children(leaf)); }

 private:
  friend class PlaneBuilder;

  // A leaf keeps its cells in the place of two children.
  static constexpr Node leaf_mark = UINT32_MAX;
  static constexpr std::uint64_t cells_in(const Children& leaf) {
    return std::uint64_t{leaf[1]} << 32 | leaf[0];
  }

  // Equal planes have equal vectors, since the nodes are in the order in which a walk leaves them.
  std::shared_ptr<const std::vector<Children>> nodes_;
  int level_ = least_level;
  std::uint64_t population_ = 0;
  Box live_box_;
};

// Child 0 to 3 of a node of that level.
[[nodiscard]] constexpr Point corner_of_child(Point corner, int level, int child) {
  const std::int64_t half = std::int64_t{1} << (level - 1);
  return {corner.x + child % 2 * half, corner.y + child / 2 * half};
}

}  // namespace life
