#include "plane_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "life/error.hpp"

namespace life {
namespace {

std::uint64_t count_cells(const Plane& plane) {
  std::vector<std::uint64_t> counts(plane.root() + 1);
  for (Plane::Node node = 1; node <= plane.root(); ++node) {
    if (plane.is_leaf(node)) {
      counts[node] = std::popcount(plane.cells(node));
      continue;
    }
    for (const Plane::Node child : plane.children(node)) {
      if (__builtin_add_overflow(counts[node], counts[child], &counts[node])) {
        throw InputError(Cause::too_large, "", "the population does not fit in 64 bits");
      }
    }
  }
  return counts.back();
}

// How far the first or the `last` live column lies from the root's corner, or else that row.
// It goes down level by level, with just the nodes in which that line lies.
std::int64_t outermost_line(const Plane& plane, bool is_column, bool last) {
  std::vector<Plane::Node> nodes{plane.root()};
  std::int64_t line = 0;
  for (int level = plane.level(); level > Plane::leaf_level; --level) {
    std::array<std::vector<Plane::Node>, 2> halves;
    for (const Plane::Node node : nodes) {
      for (int i = 0; const Plane::Node child : plane.children(node)) {
        if (child != Plane::no_cells) halves[is_column ? i % 2 : i / 2].push_back(child);
        ++i;
      }
    }
    const std::int64_t half = halves[last].empty() ? !last : last;
    line += half << (level - 1);
    nodes = std::move(halves[half]);
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  }
  std::uint64_t cells = 0;
  for (const Plane::Node leaf : nodes) cells |= plane.cells(leaf);
  unsigned lines = 0;
  for (int y = 0; y < 8; ++y) {
    const unsigned row = cells >> 8 * y & 0xFFU;
    if (row != 0) lines |= is_column ? row : 1U << y;
  }
  return line + (last ? std::bit_width(lines) - 1 : std::countr_zero(lines));
}

Box measure_box(const Plane& plane) {
  const Point corner = Plane::corner_of_root(plane.level());
  const auto outermost = [&](bool last) {
    return Point{corner.x + outermost_line(plane, true, last),
                 corner.y + outermost_line(plane, false, last)};
  };
  const Point first = outermost(false);
  const Point last = outermost(true);
  if (std::max({-first.x, -first.y, last.x, last.y}) > max_plane_coordinate) {
    refuse_as_off_the_plane();
  }
  return {first, {last.x - first.x + 1, last.y - first.y + 1}};
}

}  // namespace

void refuse_as_off_the_plane() {
  throw InputError(Cause::too_large, "",
                   fmt::format("a live cell lies more than {} cells from 0,0, where 64-bit "
                               "coordinates end",
                               max_plane_coordinate));
}

Plane::Node PlaneBuilder::leaf(std::uint64_t cells) {
  if (cells == 0) return Plane::no_cells;
  return number_of({static_cast<Node>(cells), static_cast<Node>(cells >> 32), 0, Plane::leaf_mark});
}

Plane::Node PlaneBuilder::branch(Children children) {
  return children == Children{} ? Plane::no_cells : number_of(children);
}

Plane::Node PlaneBuilder::padded(Node node) {
  const auto [nw, ne, sw, se] = children(node);
  return branch(
      {branch({0, 0, 0, nw}), branch({0, 0, ne, 0}), branch({0, sw, 0, 0}), branch({se, 0, 0, 0})});
}

Plane::Node PlaneBuilder::number_of(Children node) {
  Node& slot = slot_for(node);
  if (slot != Plane::no_cells) return slot;
  if (nodes_.size() > most_nodes_) {
    throw InputError(
        Cause::too_large, "",
        fmt::format("the cells would take more than {} MiB", most_nodes_ * sizeof(Children) >> 20));
  }
  slot = nodes_.size();
  nodes_.push_back(node);
  if (2 * nodes_.size() > slots_.size()) {
    slots_.assign(2 * slots_.size(), Plane::no_cells);
    for (Node old = 1; old < nodes_.size(); ++old) slot_for(nodes_[old]) = old;
  }
  return nodes_.size() - 1;
}

Plane::Node& PlaneBuilder::slot_for(Children node) {
  std::size_t slot = ChildrenHash{}(node) >> std::countl_zero(std::uint64_t{slots_.size() - 1});
  while (slots_[slot] != Plane::no_cells && nodes_[slots_[slot]] != node) {
    slot = (slot + 1) & (slots_.size() - 1);
  }
  return slots_[slot];
}

Plane::Node PlaneBuilder::copy(Node node, std::vector<Node>& copies,
                               std::vector<Children>& to) const {
  if (node == Plane::no_cells || copies[node] != Plane::no_cells) return copies[node];
  Children copied = nodes_[node];
  if (copied[3] != Plane::leaf_mark) {
    for (Node& child : copied) child = copy(child, copies, to);
  }
  to.push_back(copied);
  return copies[node] = to.size() - 1;
}

Plane PlaneBuilder::plane(Node root, int level) {
  Plane plane;
  if (root == Plane::no_cells) return plane;
  for (; level < Plane::least_level; ++level) root = padded(root);
  for (; level > Plane::least_level; --level) {
    const auto [nw, ne, sw, se] = children(root);
    const Node middle = branch({nodes_[nw][3], nodes_[ne][2], nodes_[sw][1], nodes_[se][0]});
    if (padded(middle) != root) break;
    root = middle;
  }
  if (level > Plane::most_level) refuse_as_off_the_plane();

  std::vector<Node> copies(nodes_.size());
  std::vector<Children> kept{Children{}};
  copy(root, copies, kept);
  kept.shrink_to_fit();
  plane.nodes_ = std::make_shared<const std::vector<Children>>(std::move(kept));
  plane.level_ = level;
  plane.live_box_ = measure_box(plane);
  plane.population_ = count_cells(plane);
  return plane;
}

}  // namespace life
