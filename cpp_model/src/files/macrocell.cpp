// Golly's quadtree files: docs/spec/formats.md, "Macrocell". Their tree is that of a Plane.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <string>

#include "ascii.hpp"
#include "files/formats.hpp"
#include "files/rle_cells.hpp"
#include "plane_builder.hpp"

namespace life {
namespace {

constexpr int leaf_side = 8;
// More than the largest file has room for, unless it repeats its lines.
constexpr std::size_t most_node_lines = 1 << 25;
// Any larger number is wrong wherever it stands.
constexpr int largest_node_field = 1 << 30;

int take_node_field(TextCursor& text) {
  const std::optional<std::int64_t> number = text.take_number(largest_node_field);
  if (!number) text.refuse_as_not(Cause::node, "a level and four children, as in \"4 1 0 0 2\"");
  text.skip_blanks();
  return *number;
}

class TreeReader {
 public:
  // `states` is how many the rule has.
  explicit TreeReader(int states) : states_(states) {}

  // Throws InputError.
  Plane read(std::string_view file) {
    TextCursor text = at_first_word(file);
    for (text.skip_to_line_end(); text.skip_to_next_word(); text.skip_to_line_end()) {
      if (text.peek() == '#') continue;
      if (lines_.size() > most_node_lines) {
        text.refuse(Cause::too_large,
                    fmt::format("a macrocell has at most {} nodes", most_node_lines));
      }
      lines_.push_back(is_digit(text.peek()) ? read_branch(text) : read_leaf(text));
    }
    const auto is_stray = [](const Line& line) { return line.level > 0 && !line.has_parent; };
    if (std::ranges::count_if(lines_, is_stray) > 1) {
      text.refuse(
          Cause::node,
          "some nodes are no part of the last one: the file is cut short, or is a timeline");
    }
    const Line root = lines_.back();
    return root.level > Plane::leaf_level ? builder_.plane(root.node, root.level)
                                          : plane_of_leaf(root);
  }

 private:
  // A square of side 2^level. A small one lies at the top left of a leaf.
  struct Line {
    int level = 0;
    Plane::Node node = Plane::no_cells;
    bool has_parent = false;
  };

  Line read_leaf(TextCursor& text) {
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
    return {Plane::leaf_level, builder_.leaf(cells)};
  }

  // Golly's algorithms for many states write no leaves, but branches down to level 1, whose
  // children are cell states.
  Line read_branch(TextCursor& text) {
    const TextCursor start = text;
    const int level = take_node_field(text);
    if (level == 0) start.refuse(Cause::node, "there is no level 0");
    Plane::Children children{};
    for (Plane::Node& child : children) {
      child = level == 1 ? builder_.leaf(read_state(text)) : read_child(text, level - 1);
    }
    if (!text.at_line_end()) text.refuse_as_not(Cause::node, "the line to end after four children");
    if (level > Plane::leaf_level) return {level, builder_.branch(children)};

    std::uint64_t cells = 0;
    for (int i = 0; i < 4; ++i) {
      const Point corner = corner_of_child({}, level, i);
      cells |= builder_.cells(children[i]) << (leaf_side * corner.y + corner.x);
    }
    return {level, builder_.leaf(cells)};
  }

  bool read_state(TextCursor& text) const {
    const TextCursor start = text;
    return is_live_state(take_node_field(text), states_, start);
  }

  Plane::Node read_child(TextCursor& text, int level) {
    const TextCursor start = text;
    const std::size_t number = take_node_field(text);
    if (number >= lines_.size()) {
      start.refuse(Cause::node,
                   fmt::format("node {} has a child that does not come before it", lines_.size()));
    }
    Line& child = lines_[number];
    if (number != 0 && child.level != level) {
      start.refuse(Cause::node,
                   fmt::format("node {} is of level {}, but a child here must be of {}", number,
                               child.level, level));
    }
    child.has_parent = true;
    return child.node;
  }

  [[nodiscard]] Plane plane_of_leaf(Line root) const {
    if (root.node == Plane::no_cells) return {};
    const Point corner = Plane::corner_of_root(root.level);
    std::vector<CellWord> rows(leaf_side);
    for (int y = 0; y < leaf_side; ++y) {
      rows[y] = {corner.x, corner.y + y, builder_.cells(root.node) >> leaf_side * y & 0xFF};
    }
    return Plane(std::move(rows));
  }

  int states_;
  PlaneBuilder builder_;
  std::deque<Line> lines_{1};  // number 0 is empty space of any level
};

FileCells read_macrocell_cells(const ReadRequest& request) {
  const Plane tree = TreeReader(request.states).read(request.file);
  return {.source = source_of(tree),
          .tree = tree,
          .survey = Survey{extent_of(tree.live_box()), tree.population()}};
}

// It leaves out the dead cells at the end of a row, and the dead rows at the end.
std::string leaf_text(std::uint64_t cells) {
  std::string text;
  for (; cells != 0; cells >>= leaf_side) {
    for (unsigned row = cells & 0xFFU; row != 0; row >>= 1) text += row % 2 == 1 ? '*' : '.';
    text += '$';
  }
  return text;
}

Losses put_macrocell(std::ostream& out, const PatternView& view) {
  const Plane tree = view.tree ? *view.tree : store_on_plane(view.cells, {}, {});
  out << "[M2] (life)\n#R " << view.rule_text() << '\n';
  if (view.generation > 0) out << "#G " << view.generation << '\n';
  out << view.comments;
  std::vector<std::uint8_t> levels(tree.root() + 1, Plane::leaf_level);
  for (Plane::Node node = 1; node <= tree.root(); ++node) {
    if (tree.is_leaf(node)) {
      out << leaf_text(tree.cells(node)) << '\n';
      continue;
    }
    levels[node] = levels[std::ranges::max(tree.children(node))] + 1;
    out << fmt::format("{} {}\n", levels[node], fmt::join(tree.children(node), " "));
  }
  return {};
}

}  // namespace

constinit const FileFormat macrocell_format{
    .id = Format::macrocell,
    .name = "macrocell",
    .matches = [](std::string_view file) { return at_first_word(file).take("[M2]"); },
    .read_metadata = read_metadata,
    .read_cells = read_macrocell_cells,
    .extensions = {".mc"},
    .write = put_macrocell,
};

}  // namespace life
