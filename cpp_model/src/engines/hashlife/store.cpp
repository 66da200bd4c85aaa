#include "engines/hashlife/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "bits.hpp"
#include "life/engine.hpp"

namespace life::hashlife {
namespace {

bool is_blank(const LeafRows& rows) {
  std::uint32_t any = 0;
  for (const std::uint32_t row : rows) any |= row;
  return any == 0;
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

void Store::leaves(std::span<const LeafRows> rows, std::span<Id> ids) {
  std::array<std::uint64_t, 9> hashes;
  for (std::size_t i = 0; i < rows.size(); ++i) leaves_.prefetch(hashes.at(i) = hash_of(rows[i]));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ids[i] = is_blank(rows[i]) ? no_cells : leaf_mark | leaves_.number_of(rows[i], hashes[i]);
  }
}

Id Store::middle(const Quarters& four, int level) {
  if (is_empty(four)) return no_cells;
  if (level > leaf_level) {
    return node({quarters(four[0])[3], quarters(four[1])[2], quarters(four[2])[1],
                 quarters(four[3])[0]});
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
  return {node(nodes<4>({{{0, 0, 0, nw}, {0, 0, ne, 0}, {0, sw, 0, 0}, {se, 0, 0, 0}}})),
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
