#include "engines/hashlife/cells.hpp"

#include <algorithm>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "plane_builder.hpp"

namespace life::hashlife {
namespace {

// The row of a leaf of the Plane, which is one byte of a row of ours.
template <typename Rows>
auto& byte_at(Rows& rows, Point cell) {
  using Byte = std::conditional_t<std::is_const_v<Rows>, const std::uint8_t, std::uint8_t>;
  return reinterpret_cast<Byte*>(&rows[cell.y])[cell.x / 8];
}

class Importer {
 public:
  Importer(Store& store, const Plane& plane)
      : store_(store), plane_(plane), ids_(plane.root() + 1, unknown) {
    ids_[Plane::no_cells] = no_cells;
  }

  // Once the store is full it adds no more, and the ids mean nothing.
  Id id_of(Plane::Node node, int level) {
    if (ids_[node] != unknown) return ids_[node];
    if (store_.is_full()) return no_cells;
    if (level == leaf_level) {
      LeafRows rows{};
      draw(rows, node, {}, level);
      return ids_[node] = store_.leaf(rows);
    }
    Quarters quarters;
    for (int i = 0; i < 4; ++i) quarters[i] = id_of(plane_.children(node)[i], level - 1);
    return ids_[node] = store_.node(quarters);
  }

 private:
  void draw(LeafRows& rows, Plane::Node node, Point corner, int level) const {
    if (node == Plane::no_cells) return;
    if (level == Plane::leaf_level) {
      const std::uint64_t cells = plane_.cells(node);
      for (int y = 0; y < 8; ++y) byte_at(rows, {corner.x, corner.y + y}) = cells >> 8 * y;
      return;
    }
    for (int i = 0; i < 4; ++i) {
      draw(rows, plane_.children(node)[i], corner_of_child(corner, level, i), level - 1);
    }
  }

  Store& store_;
  const Plane& plane_;
  std::vector<Id> ids_;
};

class Exporter {
 public:
  explicit Exporter(const Store& store) : store_(store) {}

  Plane plane_of(Tree tree) { return builder_.plane(node_of(tree.root, tree.level), tree.level); }

 private:
  Plane::Node node_of(Id id, int level) {
    if (id == no_cells) return Plane::no_cells;
    if (const auto known = nodes_.find(id); known != nodes_.end()) return known->second;
    if (level == leaf_level) return nodes_[id] = node_of(store_.rows(id), {}, level);
    Plane::Children children;
    for (int i = 0; i < 4; ++i) children[i] = node_of(store_.quarters(id)[i], level - 1);
    return nodes_[id] = builder_.branch(children);
  }

  Plane::Node node_of(const LeafRows& rows, Point corner, int level) {
    if (level == Plane::leaf_level) {
      std::uint64_t cells = 0;
      for (int y = 0; y < 8; ++y) {
        cells |= std::uint64_t{byte_at(rows, {corner.x, corner.y + y})} << 8 * y;
      }
      return builder_.leaf(cells);
    }
    Plane::Children children;
    for (int i = 0; i < 4; ++i) {
      children[i] = node_of(rows, corner_of_child(corner, level, i), level - 1);
    }
    return builder_.branch(children);
  }

  const Store& store_;
  PlaneBuilder builder_;
  std::unordered_map<Id, Plane::Node> nodes_;
};

// The cells all lie in the square.
Id edited(Store& store, Id id, Point corner, int level, std::span<Point> cells, bool alive) {
  if (cells.empty()) return id;
  if (level == leaf_level) {
    LeafRows rows = store.rows(id);
    for (const Point cell : cells) {
      const std::uint32_t bit = 1U << (cell.x - corner.x);
      std::uint32_t& row = rows[cell.y - corner.y];
      row = alive ? row | bit : row & ~bit;
    }
    return store.leaf(rows);
  }
  Quarters quarters = store.quarters(id);
  for (int i = 0; i < 4; ++i) {
    const Point first = corner_of_child(corner, level, i);
    const Point end = corner_of_child(first, level, 3);
    // The earlier quarters have taken the cells that lie above this one or to its left.
    const auto others = std::partition(
        cells.begin(), cells.end(), [&](Point cell) { return cell.x < end.x && cell.y < end.y; });
    quarters[i] = edited(store, quarters[i], first, level - 1, {cells.begin(), others}, alive);
    cells = {others, cells.end()};
  }
  return store.node(quarters);
}

}  // namespace

std::optional<Tree> tree_of(Store& store, const Plane& plane) {
  const Tree tree{Importer(store, plane).id_of(plane.root(), plane.level()), plane.level()};
  return store.is_full() ? std::nullopt : std::optional(tree);
}

Plane plane_of(const Store& store, Tree tree) { return Exporter(store).plane_of(tree); }

Tree with_cells(Store& store, Tree tree, std::span<const Point> cells, bool alive) {
  std::uint64_t reach = 0;
  for (const auto [x, y] : cells) reach |= (x < 0 ? ~x : x) | (y < 1 ? -y : y - 1);
  while (reach >> (tree.level - 1) != 0) tree = store.padded(tree);
  std::vector<Point> to_sort(cells.begin(), cells.end());
  tree.root =
      edited(store, tree.root, Plane::corner_of_root(tree.level), tree.level, to_sort, alive);
  return store.trimmed(tree);
}

}  // namespace life::hashlife
