#include "engines/hashlife/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "bits.hpp"
#include "life/engine.hpp"

namespace life::hashlife {
namespace {

template <typename Key>
bool is_blank(const Key& key) {
  std::uint32_t any = 0;
  for (const std::uint32_t word : key) any |= word;
  return any == 0;
}

template <typename Pool>
void look_up(Pool& pool, std::span<const typename Pool::Key> keys, Id mark, std::span<Id> ids) {
  constexpr std::size_t most_at_once = 256;
  std::array<std::uint64_t, most_at_once> hashes;
  std::array<std::uint16_t, most_at_once> places;
  for (std::size_t first = 0; first < keys.size(); first += most_at_once) {
    // Blank keys are dropped with no branch, which would often be mispredicted.
    std::size_t count = 0;
    for (std::size_t i = first; i < std::min(keys.size(), first + most_at_once); ++i) {
      ids[i] = no_cells;
      hashes[count] = hash_of(keys[i]);
      pool.prefetch_slot(hashes[count]);
      places[count] = i - first;
      count += is_blank(keys[i]) ? 0 : 1;
    }
    for (std::size_t i = 0; i < count; ++i) pool.prefetch_item(hashes[i]);
    for (std::size_t i = 0; i < count; ++i) {
      ids[first + places[i]] = mark | pool.number_of(keys[first + places[i]], hashes[i]);
    }
  }
}

}  // namespace

// A pool has room for a little more than the limit, as that is only checked now and then.
Store::Store(std::size_t byte_limit)
    : limit_(std::min(byte_limit, most_bytes)),
      leaves_(limit_ / sizeof(Leaf)),
      nodes_(limit_ / sizeof(Node)) {
  static_assert(most_bytes / sizeof(Node) <= std::size_t{1} << Pool<Node>::number_bits);
}

Id Store::leaf(const LeafRows& rows) {
  return is_blank(rows) ? no_cells : leaf_mark | leaves_.number_of(rows, hash_of(rows));
}

Id Store::node(const Quarters& quarters) {
  return is_blank(quarters) ? no_cells : nodes_.number_of(quarters, hash_of(quarters));
}

void Store::leaves(std::span<const LeafRows> rows, std::span<Id> ids) {
  look_up(leaves_, rows, leaf_mark, ids);
}

void Store::nodes(std::span<const Quarters> quarters, std::span<Id> ids) {
  look_up(nodes_, quarters, 0, ids);
}

Id Store::middle(const Quarters& four, int level) {
  if (is_blank(four)) return no_cells;
  if (level > leaf_level) {
    return node(
        {quarters(four[0])[3], quarters(four[1])[2], quarters(four[2])[1], quarters(four[3])[0]});
  }
  constexpr int half = leaf_side / 2;
  LeafRows inner;
  for (int y = 0; y < half; ++y) {
    inner[y] = rows(four[0])[half + y] >> half | rows(four[1])[half + y] << half;
    inner[half + y] = rows(four[2])[y] >> half | rows(four[3])[y] << half;
  }
  return leaf(inner);
}

Tree Store::padded(Tree tree) {
  const auto [nw, ne, sw, se] = quarters(tree.root);
  return {
      node({node({0, 0, 0, nw}), node({0, 0, ne, 0}), node({0, sw, 0, 0}), node({se, 0, 0, 0})}),
      tree.level + 1};
}

Tree Store::trimmed(Tree tree) {
  while (tree.level > Tree().level) {
    const Tree inner{middle(quarters(tree.root), tree.level - 1), tree.level - 1};
    if (padded(inner).root != tree.root) break;
    tree = inner;
  }
  return tree;
}

std::size_t Store::without_result(std::span<const Id> nodes, Span span, Id* to) {
  // For the moment a node's result is made known, so that it is not taken twice.
  std::size_t count = 0;
  for (const Id id : nodes) {
    Id& result = nodes_[id].results[static_cast<int>(span)];
    if (result != unknown) continue;
    result = no_cells;
    to[count++] = id;
  }
  for (const Id id : std::span(to, count)) nodes_[id].results[static_cast<int>(span)] = unknown;
  return count;
}

void Store::set_results(std::span<const Id> nodes, Span span, std::span<const Id> results) {
  if (span == Span::part)
    with_part_result_.insert(with_part_result_.end(), nodes.begin(), nodes.end());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    nodes_[nodes[i]].results[static_cast<int>(span)] = results[i];
  }
}

void Store::forget_part_results() {
  for (const Id id : with_part_result_) nodes_[id].results[static_cast<int>(Span::part)] = unknown;
  with_part_result_.clear();
}

std::uint64_t Store::population(Id id) const {
  if (is_leaf(id)) return bit_count(std::bit_cast<std::array<std::uint64_t, 16>>(rows(id)));
  const Node& square = nodes_[id];
  if (id == no_cells || square.population != 0) return square.population;
  for (const Id quarter : square.key) prefetch(quarter);
  std::uint64_t sum = 0;
  for (const Id quarter : square.key) {
    if (__builtin_add_overflow(sum, population(quarter), &sum)) {
      throw EngineError("too large: the population does not fit in 64 bits");
    }
  }
  return square.population = sum;
}

void Store::refuse_as_full() const {
  throw EngineError(fmt::format(
      "too large: the pattern does not fit in the {} MiB that the hashlife engine may take",
      limit_ >> 20));
}

}  // namespace life::hashlife
