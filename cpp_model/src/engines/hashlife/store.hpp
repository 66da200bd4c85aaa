// The squares that `hashlife` knows, each stored once, with what it has learnt of their future.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/hashlife/leaf.hpp"
#include "engines/hashlife/pool.hpp"

namespace life::hashlife {

// Of a leaf or a node. Equal squares have equal ids.
using Id = std::uint32_t;
inline constexpr Id no_cells = 0;  // at any level
inline constexpr Id unknown = UINT32_MAX;

// NW, NE, SW and SE.
using Quarters = std::array<Id, 4>;

// A node's result is its middle, one level down, some generations later. The `whole` time is a
// quarter of its side, which is all that its cells decide. For `part`, see Stepper.
enum class Span : std::uint8_t { whole, part };

// The whole plane, with its corner at Plane::corner_of_root().
struct Tree {
  Id root = no_cells;
  int level = leaf_level + 2;
};

class Store {
 public:
  // Ids have room for no more.
  static constexpr std::size_t most_bytes = std::size_t{2} << 30;

  explicit Store(std::size_t byte_limit);

  [[nodiscard]] const LeafRows& rows(Id leaf) const { return leaves_[leaf & ~leaf_mark].key; }
  [[nodiscard]] Quarters quarters(Id node) const { return nodes_[node].key; }
  [[nodiscard]] Id result(Id node, Span span) const {
    return nodes_[node].results[static_cast<int>(span)];
  }
  [[gnu::always_inline]] void prefetch(Id id) const;

  [[nodiscard]] Id leaf(const LeafRows& rows);
  [[nodiscard]] Id node(const Quarters& quarters);
  // These two are faster than one at a time.
  void leaves(std::span<const LeafRows> rows, std::span<Id> ids);
  void nodes(std::span<const Quarters> quarters, std::span<Id> ids);

  // The square in the middle of four of that level.
  [[nodiscard]] Id middle(const Quarters& four, int level);
  // The same cells, one level higher, or as low as they go.
  [[nodiscard]] Tree padded(Tree tree);
  [[nodiscard]] Tree trimmed(Tree tree);

  // Copies out the nodes that have no result yet, each once, and says how many there are.
  [[nodiscard]] std::size_t without_result(std::span<const Id> nodes, Span span, Id* to);
  void set_results(std::span<const Id> nodes, Span span, std::span<const Id> results);
  void forget_part_results();

  // Throws EngineError past 64 bits.
  [[nodiscard]] std::uint64_t population(Id id) const;

  [[nodiscard]] std::size_t bytes() const { return bytes_of(nodes_.size(), leaves_.size()); }
  // Making squares never fails or frees any. Whoever makes many must ask this, and collect.
  [[nodiscard]] bool is_full() const { return bytes() > limit_; }
  // Frees all but the tree, the nodes in use with their results, and if there is room the newest
  // ones. Only the tree's id stays valid. Says whether that left room to work in.
  [[nodiscard]] bool collect(Tree& tree, std::span<const Id> in_use);
  [[noreturn]] void refuse_as_full() const;
  [[nodiscard]] int collections() const { return collections_; }

 private:
  // In the id of a leaf with a live cell, so that nodes of different levels never look alike.
  static constexpr Id leaf_mark = Id{1} << 31;

  struct alignas(64) Leaf {
    Leaf() = default;
    explicit Leaf(const LeafRows& rows) : key(rows) {}
    LeafRows key{};
  };
  struct alignas(32) Node {
    Node() = default;
    explicit Node(const Quarters& quarters) : key(quarters), results{unknown, unknown} {}
    Quarters key{};
    std::array<Id, 2> results{};           // by Span
    mutable std::uint64_t population = 0;  // until it is asked for
  };
  struct Survivors;

  static bool is_leaf(Id id) { return (id & leaf_mark) != 0; }
  static std::size_t bytes_of(std::size_t nodes, std::size_t leaves) {
    return nodes * Pool<Node>::bytes_of_item + leaves * Pool<Leaf>::bytes_of_item;
  }
  [[nodiscard]] Survivors survivors(Id root, std::span<const Id> in_use, Id newest_nodes) const;

  std::size_t limit_;
  Pool<Leaf> leaves_;
  Pool<Node> nodes_;
  std::vector<Id> with_part_result_;
  int collections_ = 0;
};

inline void Store::prefetch(Id id) const {
  if (!is_leaf(id)) return __builtin_prefetch(&nodes_[id]);
  __builtin_prefetch(&rows(id).front());
  __builtin_prefetch(&rows(id).back());
}

}  // namespace life::hashlife
