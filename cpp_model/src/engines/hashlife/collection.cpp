// Store::collect(): marks the squares to keep, and slides them together.
#include <vector>

#include "engines/hashlife/store.hpp"

namespace life::hashlife {

// The new id of each square, or `unknown` if it goes.
struct Store::Survivors {
  std::vector<Id> nodes;
  std::vector<Id> leaves;
  std::size_t bytes = 0;

  Id& operator[](Id id) { return is_leaf(id) ? leaves[id & ~leaf_mark] : nodes[id]; }
};

Store::Survivors Store::survivors(Id root, std::span<const Id> in_use, Id newest_nodes) const {
  Survivors kept{std::vector(nodes_.size(), unknown), std::vector(leaves_.size(), unknown)};
  const auto keep = [&](Id id) {
    if (id != unknown) kept[id] = id;
  };
  const auto keep_with_results = [&](Id id) {
    keep(id);
    for (const Id result : nodes_[id].results) keep(result);
  };
  kept.nodes[0] = kept.leaves[0] = no_cells;
  keep(root);
  for (const Id id : in_use) keep_with_results(id);
  for (Id id = nodes_.size() - newest_nodes; id < nodes_.size(); ++id) keep_with_results(id);
  // A node is newer than its quarters, so one sweep finds them all.
  for (Id id = nodes_.size() - 1; id > 0; --id) {
    if (kept[id] == unknown) continue;
    for (const Id quarter : quarters(id)) keep(quarter);
  }

  const auto renumber = [](std::vector<Id>& ids, Id mark) {
    Id count = 0;
    for (Id& id : ids) {
      if (id != unknown) id = mark | count++;
    }
    return count;
  };
  kept.bytes = bytes_of(renumber(kept.nodes, 0), renumber(kept.leaves, leaf_mark));
  return kept;
}

bool Store::collect(Tree& tree, std::span<const Id> in_use) {
  ++collections_;
  // The newest results are those that the squares beside the ones in use will ask for.
  Survivors kept = survivors(tree.root, in_use, nodes_.size() / 4);
  if (kept.bytes > limit_ / 2) {
    kept = {};
    kept = survivors(tree.root, in_use, 0);
  }

  leaves_.rearrange([&](HugeVector<Leaf>& leaves) {
    std::size_t count = 0;
    for (std::size_t old = 0; old < leaves.size(); ++old) {
      if (kept.leaves[old] != unknown) leaves[count++] = leaves[old];
    }
    leaves.resize(count);
  });
  with_part_result_.clear();
  nodes_.rearrange([&](HugeVector<Node>& nodes) {
    Id count = 1;
    for (Id old = 1; old < nodes.size(); ++old) {
      if (kept[old] == unknown) continue;
      Node& node = nodes[count] = nodes[old];
      for (Id& quarter : node.key) quarter = kept[quarter];
      for (Id& result : node.results) result = result == unknown ? unknown : kept[result];
      if (node.results[static_cast<int>(Span::part)] != unknown) with_part_result_.push_back(count);
      ++count;
    }
    nodes.resize(count);
  });
  tree.root = kept[tree.root];
  return kept.bytes <= limit_ - limit_ / 8;
}

}  // namespace life::hashlife
