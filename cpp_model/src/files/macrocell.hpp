// Reads Golly's quadtree files: docs/formats.md, "Macrocell".
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string_view>

#include "files/cell_sink.hpp"
#include "files/text_cursor.hpp"

namespace life {

// A few lines can stand for more cells than any memory holds. So each node is measured from its
// children as it is read, and the tree is walked only once its size is known to be within bounds.
class Macrocell {
 public:
  // `states` is how many the rule has. Throws InputError.
  Macrocell(std::string_view file, int states);

  [[nodiscard]] Survey survey() const;
  void send_cells(CellSink& sink) const;

 private:
  // A square of side 2^level.
  struct Node {
    int level = 0;
    bool has_parent = false;
    std::array<std::uint32_t, 4> children{};  // NW, NE, SW, SE
    std::uint64_t cells = 0;                  // up to a leaf's level: byte y is row y
    std::uint64_t live_rows = 0;              // up to a tile's level: bit y is for row y
    Survey survey;                            // from the node's own corner
  };
  using Tile = std::array<std::uint64_t, 64>;

  [[nodiscard]] static Node node_of_cells(int level, std::uint64_t cells);
  [[nodiscard]] static Node read_leaf(TextCursor& text);
  [[nodiscard]] Node read_branch(TextCursor& text);
  [[nodiscard]] bool read_state(TextCursor& text) const;
  [[nodiscard]] std::uint32_t read_child(TextCursor& text, int level);
  [[nodiscard]] Node joined(int level, const std::array<std::uint32_t, 4>& children) const;
  [[nodiscard]] Point root_corner() const;
  void draw(const Node& node, Point corner, Tile& tile) const;
  void send(const Node& node, Point corner, CellSink& sink) const;

  int states_;
  std::deque<Node> nodes_{1};  // number 0 is empty space of any level
};

}  // namespace life
