#include "life/plane.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "arithmetic.hpp"
#include "bits.hpp"
#include "plane_builder.hpp"

namespace life {
namespace {

// The node whose row is one word.
constexpr int word_level = 6;

using WordVisitor = std::function<void(const CellWord&)>;

std::vector<CellWord> words_of(const Board& board, Point corner) {
  std::vector<CellWord> words;
  for (int y = 0; y < board.size().height; ++y) {
    for (std::int64_t x = corner.x; const std::uint64_t cells : board.row(y)) {
      if (cells != 0) words.push_back({x, corner.y + y, cells});
      x += 64;
    }
  }
  return words;
}

Plane::Node node_of_leaves(PlaneBuilder& builder, const std::array<std::uint64_t, 64>& leaves,
                           Point corner, int level) {
  if (level == Plane::leaf_level) return builder.leaf(leaves[corner.y + corner.x / 8]);
  Plane::Children children;
  for (int i = 0; i < 4; ++i) {
    children[i] = node_of_leaves(builder, leaves, corner_of_child(corner, level, i), level - 1);
  }
  return builder.branch(children);
}

// The words are aligned, and lie within the node.
Plane::Node node_of_words(PlaneBuilder& builder, std::span<CellWord> words, Point corner,
                          int level) {
  if (words.empty()) return Plane::no_cells;
  if (level == word_level) {
    std::array<std::uint64_t, 64> leaves{};
    for (const CellWord& word : words) {
      const std::int64_t y = word.y - corner.y;
      for (int x = 0; x < 8; ++x)
        leaves[y / 8 * 8 + x] |= (word.cells >> 8 * x & 0xFF) << y % 8 * 8;
    }
    return node_of_leaves(builder, leaves, {}, level);
  }
  const Point middle = corner_of_child(corner, level, 3);
  const auto is_north = [&](const CellWord& word) { return word.y < middle.y; };
  const auto is_west = [&](const CellWord& word) { return word.x < middle.x; };
  const auto south = std::partition(words.begin(), words.end(), is_north);
  const std::array starts{words.begin(), std::partition(words.begin(), south, is_west), south,
                          std::partition(south, words.end(), is_west), words.end()};
  Plane::Children children;
  for (int i = 0; i < 4; ++i) {
    children[i] = node_of_words(builder, {starts[i], starts[i + 1]},
                                corner_of_child(corner, level, i), level - 1);
  }
  return builder.branch(children);
}

// Nodes side by side, each with its first column.
using Band = std::vector<std::pair<std::int64_t, Plane::Node>>;

void unpack_leaves(const Plane& plane, const Band& leaves, std::int64_t top,
                   const WordVisitor& visit) {
  for (int y = 0; y < 8; ++y) {
    CellWord word{0, top + y};
    for (const auto& [x, leaf] : leaves) {
      const int bit = x & 63;
      if (word.x != x - bit && word.cells != 0) visit(std::exchange(word, {0, word.y}));
      word.x = x - bit;
      word.cells |= (plane.cells(leaf) >> 8 * y & 0xFF) << bit;
    }
    if (word.cells != 0) visit(word);
  }
}

// Leaves out the nodes that lie outside `box`.
void unpack_band(const Plane& plane, const Band& band, std::int64_t top, int level, Box box,
                 const WordVisitor& visit) {
  if (band.empty()) return;
  if (level == Plane::leaf_level) return unpack_leaves(plane, band, top, visit);
  const std::int64_t half = std::int64_t{1} << (level - 1);
  Band halves;
  for (int row = 0; row < 2; ++row, top += half) {
    halves.clear();
    for (const auto& [left, node] : band) {
      for (int column = 0; column < 2; ++column) {
        const Plane::Node child = plane.children(node)[2 * row + column];
        const Box square{{left + column * half, top}, {half, half}};
        if (child != Plane::no_cells && overlap(square, box)) {
          halves.emplace_back(square.corner.x, child);
        }
      }
    }
    unpack_band(plane, halves, top, level - 1, box, visit);
  }
}

void unpack(const Plane& plane, Box box, const WordVisitor& visit) {
  const Point corner = Plane::corner_of_root(plane.level());
  unpack_band(plane, {{corner.x, plane.root()}}, corner.y, plane.level(), box, visit);
}

}  // namespace

Plane::Plane() {
  static const auto empty_tree = std::make_shared<const std::vector<Children>>(1);
  nodes_ = empty_tree;
}

Plane::Plane(std::vector<CellWord> words) {
  std::uint64_t reach = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto [x, y, cells] = words[i];
    if (cells == 0) continue;
    reach |= (x < 0 ? ~x : x) | (y < 1 ? 0 - static_cast<std::uint64_t>(y) : y - 1);
    if (std::bit_width(reach) >= most_level) refuse_as_off_the_plane();
    const int shift = wrap(x, 64);
    if (shift == 0) continue;
    words[i] = {x - shift, y, cells << shift};
    if (const std::uint64_t rest = cells >> (64 - shift))
      words.push_back({x - shift + 64, y, rest});
  }
  std::erase_if(words, [](const CellWord& word) { return word.cells == 0; });

  const int level = std::max<int>(std::bit_width(reach) + 1, least_level);
  PlaneBuilder builder;
  const Node root = node_of_words(builder, words, corner_of_root(level), level);
  words = std::vector<CellWord>();
  *this = builder.plane(root, level);
}

Plane::Plane(const Board& board, Point corner) : Plane(words_of(board, corner)) {}

Board Plane::cut(Box box) const {
  Board board(box.size);
  unpack(*this, box, [&](const CellWord& word) {
    add_word(board, {word.x - box.corner.x, word.y - box.corner.y}, word.cells);
  });
  return board;
}

void Plane::for_each_word(const WordVisitor& visit) const { unpack(*this, live_box_, visit); }

std::vector<CellWord> Plane::words() const {
  std::vector<CellWord> words;
  for_each_word([&](const CellWord& word) { words.push_back(word); });
  return words;
}

std::uint64_t Plane::occupied_squares(int level) const {
  std::vector<std::uint8_t> levels(root() + 1);
  std::vector<std::uint64_t> squares(root() + 1);
  for (Node node = 1; node <= root(); ++node) {
    levels[node] = is_leaf(node) ? leaf_level : levels[std::ranges::max(children(node))] + 1;
    if (levels[node] <= std::max(level, leaf_level)) {
      squares[node] = 1;
    } else {
      for (const Node child : children(node)) squares[node] += squares[child];
    }
  }
  return squares.back();
}

bool Plane::operator==(const Plane& other) const {
  return nodes_ == other.nodes_ || *nodes_ == *other.nodes_;
}

}  // namespace life
