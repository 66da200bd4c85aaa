#include "engines/hashlife/looks.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>
#include <vector>

#include "bits.hpp"
#include "engines/counting.hpp"
#include "plane_builder.hpp"

namespace life::hashlife {
namespace {

struct Square {
  Id id;
  Point corner;
  int level;
};

Square square_of(Tree tree) { return {tree.root, Plane::corner_of_root(tree.level), tree.level}; }

// Calls visit(square) for each square of that level that has a live cell and overlaps the box.
template <typename Visit>
void for_each_square(const Store& store, Square square, int level, Box box, const Visit& visit) {
  const std::int64_t side = std::int64_t{1} << square.level;
  if (square.id == no_cells || !overlap({square.corner, {side, side}}, box)) return;
  if (square.level == level) return visit(square);
  for (int i = 0; const Id quarter : store.quarters(square.id)) {
    const Point corner = corner_of_child(square.corner, square.level, i++);
    for_each_square(store, {quarter, corner, square.level - 1}, level, box, visit);
  }
}

// How far the first or the `last` live column lies from the root's corner, or else that row.
std::int64_t outermost_line(const Store& store, Tree tree, bool is_column, bool last) {
  std::vector<Id> on_line{tree.root};
  std::int64_t line = 0;
  for (int level = tree.level; level > leaf_level; --level) {
    std::array<std::vector<Id>, 2> halves;
    for (const Id id : on_line) {
      for (int i = 0; const Id quarter : store.quarters(id)) {
        if (quarter != no_cells) halves[is_column ? i % 2 : i / 2].push_back(quarter);
        ++i;
      }
    }
    const std::int64_t half = halves[last].empty() ? !last : last;
    line += half << (level - 1);
    on_line = std::move(halves[half]);
    std::ranges::sort(on_line);
    on_line.erase(std::unique(on_line.begin(), on_line.end()), on_line.end());
  }
  std::uint32_t lines = 0;
  for (const Id leaf : on_line) {
    for (int y = 0; y < leaf_side; ++y) {
      const std::uint32_t row = store.rows(leaf)[y];
      if (row != 0) lines |= is_column ? row : 1U << y;
    }
  }
  return line + (last ? std::bit_width(lines) - 1 : std::countr_zero(lines));
}

// The grid of a sampling is not that of the tree, so its lines cut through squares. They cut all
// squares of a level in the same place, and so each square is counted only once.
class CutCounter {
 public:
  explicit CutCounter(const Store& store) : store_(store) {}

  // The live cells to the NW, NE, SW and SE of a point in the square. A coordinate of 0 cuts
  // nothing off, and the other must be the same in all calls for a level.
  std::array<std::uint64_t, 4> around(Id id, int level, Point cut) {
    if (id == no_cells || cut == Point{}) return {0, 0, 0, store_.population(id)};
    const std::uint64_t key = std::uint64_t{id} << 2 | (cut.x == 0 ? 2 : 0) | (cut.y == 0 ? 1 : 0);
    if (const auto known = counts_.find(key); known != counts_.end()) return known->second;
    return counts_[key] = level == leaf_level ? in_leaf(id, cut) : in_node(id, level, cut);
  }

 private:
  [[nodiscard]] std::array<std::uint64_t, 4> in_leaf(Id id, Point cut) const {
    std::array<std::array<std::uint64_t, leaf_side>, 2> sides;
    for (int y = 0; y < leaf_side; ++y) {
      sides[0][y] = store_.rows(id)[y] & low_bits(cut.x);
      sides[1][y] = store_.rows(id)[y] >> cut.x;
    }
    const std::span west = sides[0];
    const std::span east = sides[1];
    return {bit_count(west.first(cut.y)), bit_count(east.first(cut.y)),
            bit_count(west.subspan(cut.y)), bit_count(east.subspan(cut.y))};
  }

  std::array<std::uint64_t, 4> in_node(Id id, int level, Point cut) {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    std::array<std::uint64_t, 4> sums{};
    for (int i = 0; i < 4; ++i) {
      const Point corner = corner_of_child({}, level, i);
      const auto within = [&](std::int64_t offset) {
        return offset >= half ? 0 : std::max<std::int64_t>(offset, 0);
      };
      const auto counts = around(store_.quarters(id)[i], level - 1,
                                 {within(cut.x - corner.x), within(cut.y - corner.y)});
      // A quarter that lies wholly before a cut has no part to the east of it, or to the south.
      const int sides = (cut.x - corner.x < half ? 1 : 0) | (cut.y - corner.y < half ? 2 : 0);
      for (int part = 0; part < 4; ++part) sums[part & sides] += counts[part];
    }
    return sums;
  }

  const Store& store_;
  std::unordered_map<std::uint64_t, std::array<std::uint64_t, 4>> counts_;
};

}  // namespace

Box live_box_of(const Store& store, Tree tree) {
  if (tree.root == no_cells) return {};
  const auto outermost = [&](bool last) {
    return Point{outermost_line(store, tree, true, last), outermost_line(store, tree, false, last)};
  };
  const Point corner = Plane::corner_of_root(tree.level);
  const Point first = outermost(false);
  const Point last = outermost(true);
  return {{corner.x + first.x, corner.y + first.y}, {last.x - first.x + 1, last.y - first.y + 1}};
}

Board read_cells(const Store& store, Tree tree, Box box) {
  Board part(box.size);
  for_each_square(store, square_of(tree), leaf_level, box, [&](Square leaf) {
    Point from{leaf.corner.x - box.corner.x, leaf.corner.y - box.corner.y};
    for (const std::uint32_t row : store.rows(leaf.id)) {
      if (row != 0) add_word(part, from, row);
      ++from.y;
    }
  });
  return part;
}

void count_cells(const Store& store, Tree tree, const Sampling& sampling,
                 std::span<std::uint32_t> counts) {
  const auto& [corner, squares, side] = sampling;
  const Box box{corner, {side * squares.width, side * squares.height}};
  const int side_level = std::countr_zero<std::uint64_t>(side);
  if (side_level < leaf_level) {
    return for_each_square(store, square_of(tree), leaf_level, box, [&](Square leaf) {
      std::array<std::uint64_t, leaf_side> rows;
      std::ranges::copy(store.rows(leaf.id), rows.begin());
      count_rows_of_word(rows, leaf.corner, sampling, counts);
    });
  }

  CutCounter counter(store);
  // The root's quarters lie on the grid of their level, which the root does not.
  const int level = std::min(side_level, tree.level - 1);
  for_each_square(store, square_of(tree), level, box, [&](Square square) {
    const Point offset{square.corner.x - sampling.corner.x, square.corner.y - sampling.corner.y};
    const auto cut_at = [&](std::int64_t from) {
      const std::int64_t next_line = -from & (sampling.side - 1);
      return next_line >> level == 0 ? next_line : 0;
    };
    const Point cut{cut_at(offset.x), cut_at(offset.y)};
    for (int part = 0; const std::uint64_t cells : counter.around(square.id, level, cut)) {
      const std::int64_t column = ((offset.x + cut.x) >> side_level) - 1 + part % 2;
      const std::int64_t row = ((offset.y + cut.y) >> side_level) - 1 + part++ / 2;
      const auto [width, height] = sampling.squares;
      if (cells == 0 || column < 0 || column >= width || row < 0 || row >= height) continue;
      add_to_count(counts[row * width + column], std::min<std::uint64_t>(cells, UINT32_MAX));
    }
  });
}

std::uint64_t occupied_squares(const Store& store, Tree tree, int level, std::uint64_t most) {
  if (tree.root == no_cells) return 0;
  if (tree.level == level) return 1;
  std::uint64_t count = 0;
  for (const Id quarter : store.quarters(tree.root)) {
    count += occupied_squares(store, {quarter, tree.level - 1}, level, most - count);
    if (count > most) break;
  }
  return count;
}

}  // namespace life::hashlife
