// Reads Golly's quadtree files: docs/spec/formats.md, "Macrocell".
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <memory>

#include "ascii.hpp"
#include "files/formats.hpp"
#include "files/rle_cells.hpp"

namespace life {
namespace {

constexpr int leaf_level = 3;
constexpr int leaf_side = 8;
// The largest node whose row is one word.
constexpr int word_level = 6;
constexpr int highest_level = std::countr_zero(std::uint64_t{max_file_coordinate});
constexpr std::size_t most_nodes = 1'000'000;
// Any larger number is wrong wherever it stands.
constexpr std::int64_t largest_node_field = std::int64_t{1} << 32;

Point corner_of_child(Point corner, int level, int child) {
  const std::int64_t half = std::int64_t{1} << (level - 1);
  return {corner.x + child % 2 * half, corner.y + child / 2 * half};
}

std::uint64_t row_of_leaf(std::uint64_t cells, int y) { return cells >> (leaf_side * y) & 0xFF; }

std::int64_t take_node_field(TextCursor& text) {
  const std::optional<std::int64_t> number = text.take_number(largest_node_field);
  if (!number) text.refuse_as_not(Cause::node, "a level and four children, as in \"4 1 0 0 2\"");
  text.skip_blanks();
  return *number;
}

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

Macrocell::Macrocell(std::string_view file, int states) : states_(states) {
  TextCursor text = at_first_word(file);
  for (text.skip_to_line_end(); text.skip_to_next_word(); text.skip_to_line_end()) {
    if (text.peek() == '#') continue;
    if (nodes_.size() > most_nodes) {
      text.refuse(Cause::too_large, fmt::format("a macrocell has at most {} nodes", most_nodes));
    }
    nodes_.push_back(is_digit(text.peek()) ? read_branch(text) : read_leaf(text));
  }
  const auto is_stray = [](const Node& node) { return node.level > 0 && !node.has_parent; };
  if (std::ranges::count_if(nodes_, is_stray) > 1) {
    text.refuse(Cause::node,
                "some nodes are no part of the last one: the file is cut short, or is a timeline");
  }
  check_unpacked_size(survey());
}

Survey Macrocell::survey() const {
  Survey survey = nodes_.back().survey;
  survey.extent = survey.extent.moved(root_corner());
  return survey;
}

void Macrocell::send_cells(CellSink& sink) const { send(nodes_.back(), root_corner(), sink); }

Macrocell::Node Macrocell::node_of_cells(int level, std::uint64_t cells) {
  Node node{.level = level, .cells = cells, .survey = {}};
  for (int y = 0; y < leaf_side; ++y) {
    const std::uint64_t row = row_of_leaf(cells, y);
    if (row == 0) continue;
    node.live_rows |= 1U << y;
    node.survey.extent.include(extent_of_word({0, y}, row));
    node.survey.population += std::popcount(row);
    ++node.survey.words;
  }
  return node;
}

Macrocell::Node Macrocell::read_leaf(TextCursor& text) {
  std::uint64_t cells = 0;
  for (Point cell; !text.at_line_end(); text.next(), text.skip_blanks()) {
    const char c = text.peek();
    if (c != '.' && c != '*' && c != '$') text.refuse_as_not(Cause::node, "., * or $ in a leaf");
    if (cell.y >= leaf_side || (c != '$' && cell.x >= leaf_side)) {
      text.refuse(Cause::node, "a leaf has only 8 rows of 8 cells");
    }
    if (c == '*') cells |= std::uint64_t{1} << (leaf_side * cell.y + cell.x);
    cell = c == '$' ? Point{0, cell.y + 1} : Point{cell.x + 1, cell.y};
  }
  return node_of_cells(leaf_level, cells);
}

// Golly's algorithms for many states write no leaves, but branches down to level 1, whose children
// are cell states.
Macrocell::Node Macrocell::read_branch(TextCursor& text) {
  const TextCursor start = text;
  const std::int64_t level = take_node_field(text);
  if (level == 0) start.refuse(Cause::node, "there is no level 0");
  if (level > highest_level) {
    start.refuse(Cause::too_large, fmt::format("the highest level is {}", highest_level));
  }
  std::array<std::uint32_t, 4> children{};
  for (std::uint32_t& child : children) {
    child = level == 1 ? std::uint32_t{read_state(text)} : read_child(text, level - 1);
  }
  if (!text.at_line_end()) text.refuse_as_not(Cause::node, "the line to end after four children");
  if (level > leaf_level) return joined(level, children);

  std::uint64_t cells = 0;
  for (int i = 0; i < 4; ++i) {
    const Point corner = corner_of_child({}, level, i);
    cells |= (level == 1 ? children[i] : nodes_[children[i]].cells)
             << (leaf_side * corner.y + corner.x);
  }
  return node_of_cells(level, cells);
}

bool Macrocell::read_state(TextCursor& text) const {
  const TextCursor start = text;
  return is_live_state(take_node_field(text), states_, start);
}

std::uint32_t Macrocell::read_child(TextCursor& text, int level) {
  const TextCursor start = text;
  const std::size_t number = take_node_field(text);
  if (number >= nodes_.size()) {
    start.refuse(Cause::node,
                 fmt::format("node {} has a child that does not come before it", nodes_.size()));
  }
  Node& child = nodes_[number];
  if (number != 0 && child.level != level) {
    start.refuse(Cause::node, fmt::format("node {} is of level {}, but a child here must be of {}",
                                          number, child.level, level));
  }
  child.has_parent = true;
  return number;
}

Macrocell::Node Macrocell::joined(int level, const std::array<std::uint32_t, 4>& children) const {
  Node node{.level = level, .children = children, .survey = {}};
  Survey& sum = node.survey;
  for (int i = 0; i < 4; ++i) {
    const Node& child = nodes_[children[i]];
    const Point corner = corner_of_child({}, level, i);
    if (level <= word_level) node.live_rows |= child.live_rows << corner.y;
    sum.extent.include(child.survey.extent.moved(corner));
    sum.population += child.survey.population;
    sum.words += child.survey.words;
  }
  // The count stops just past the bound, so it cannot overflow; nor, within it, can the population.
  sum.words = level <= word_level ? std::popcount(node.live_rows)
                                  : std::min(sum.words, max_unpacked_words + 1);
  return node;
}

Point Macrocell::root_corner() const {
  const std::int64_t half = (std::int64_t{1} << nodes_.back().level) / 2;
  return {-half, 1 - half};
}

void Macrocell::draw(const Node& node, Point corner, Tile& tile) const {
  if (node.survey.words == 0) return;
  if (node.level > leaf_level) {
    for (int i = 0; i < 4; ++i) {
      draw(nodes_[node.children[i]], corner_of_child(corner, node.level, i), tile);
    }
    return;
  }
  for (int y = 0; y < leaf_side; ++y) tile[corner.y + y] |= row_of_leaf(node.cells, y) << corner.x;
}

void Macrocell::send(const Node& node, Point corner, CellSink& sink) const {
  if (node.survey.words == 0) return;
  if (node.level > word_level) {
    for (int i = 0; i < 4; ++i) {
      send(nodes_[node.children[i]], corner_of_child(corner, node.level, i), sink);
    }
    return;
  }
  Tile tile{};
  draw(node, {}, tile);
  for (std::uint64_t rows = node.live_rows; rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    sink.take_word({corner.x, corner.y + y}, tile[y]);
  }
}

FileCells read_macrocell_cells(const ReadRequest& request) {
  const auto tree = std::make_shared<const Macrocell>(request.file, request.states);
  return {.source = [tree](CellSink& sink) { tree->send_cells(sink); }, .survey = tree->survey()};
}

}  // namespace

constinit const FileFormat macrocell_format{
    .id = Format::macrocell,
    .name = "macrocell",
    .matches = [](std::string_view file) { return at_first_word(file).take("[M2]"); },
    .read_metadata = read_metadata,
    .read_cells = read_macrocell_cells,
};

}  // namespace life
