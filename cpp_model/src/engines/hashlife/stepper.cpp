#include "engines/hashlife/stepper.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace life::hashlife {
namespace {

// About 100 microseconds.
constexpr unsigned nodes_between_looks_at_clock = 128;

}  // namespace

std::optional<Tree> Stepper::leap(Tree tree, int parity, std::uint64_t generations,
                                  Clock::time_point deadline) {
  if (generations != generations_ || parity != parity_) store_.forget_part_results();
  generations_ = generations;
  parity_ = parity;
  deadline_ = deadline;
  polls_ = 0;

  // The result must hold all that the cells can reach.
  const int level = std::max<int>(tree.level + 2, std::bit_width(generations) + 3);
  while (tree.level < level) tree = store_.padded(tree);
  try {
    return store_.trimmed({results_of<1>({tree.root}, level, Span::part)[0], level - 1});
  } catch (const Stop&) {
    return std::nullopt;
  }
}

bool Stepper::collect(Tree& tree) { return store_.collect(tree, std::exchange(in_use_, {})); }

Stepper::Work Stepper::take_work() { return std::exchange(work_, {}); }

std::uint64_t Stepper::generations_of(int level, Span span) const {
  const std::uint64_t whole = std::uint64_t{1} << (level - 2);
  return span == Span::whole ? whole : generations_ & (whole - 1);
}

template <std::size_t count>
std::array<Id, count> Stepper::results_of(const std::array<Id, count>& nodes, int level,
                                          Span span) {
  std::array<Id, count> results;
  std::array<Id, count> missing;
  std::size_t missing_count = 0;
#pragma GCC unroll 9
  for (std::size_t i = 0; i < count; ++i) {
    results[i] = store_.result(nodes[i], span);
    missing[missing_count] = nodes[i];
    missing_count += results[i] == unknown ? 1 : 0;
  }
  if (missing_count == 0) return results;

  const std::span<const Id> to_do(missing.data(), missing_count);
  work_[static_cast<int>(span)] += missing_count;
  for (const Id node : to_do) {
    for (const Id quarter : store_.quarters(node)) store_.prefetch(quarter);
  }
  if (generations_of(level, span) == 0) {
    for (const Id node : to_do) {
      store_.set_result(node, span, store_.middle(store_.quarters(node), level - 1));
    }
  } else if (level == leaf_level + 1) {
    step_leaves_of(to_do, span);
  } else {
    for (const Id node : to_do) {
      if (store_.result(node, span) == unknown) work_out(node, level, span);
    }
  }
#pragma GCC unroll 9
  for (std::size_t i = 0; i < count; ++i) results[i] = store_.result(nodes[i], span);
  return results;
}

void Stepper::step_leaves_of(std::span<const Id> nodes, Span span) {
  alignas(64) std::array<LeafRows, 9> middles;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const auto [nw, ne, sw, se] = store_.quarters(nodes[i]);
    step_leaves(rule_, span == Span::part ? parity_ : 0, generations_of(leaf_level + 1, span),
                {&store_.rows(nw), &store_.rows(ne), &store_.rows(sw), &store_.rows(se)},
                middles[i]);
  }
  std::array<Id, 9> results;
  store_.leaves({middles.data(), nodes.size()}, results);
  for (std::size_t i = 0; i < nodes.size(); ++i) store_.set_result(nodes[i], span, results[i]);
}

void Stepper::work_out(Id node, int level, Span span) {
  if (store_.is_full()) throw Stop();
  if (++polls_ % nodes_between_looks_at_clock == 0 && Clock::now() >= deadline_) throw Stop();

  const auto [nw, ne, sw, se] = store_.quarters(node);
  const Quarters a = store_.quarters(nw);
  const Quarters b = store_.quarters(ne);
  const Quarters c = store_.quarters(sw);
  const Quarters d = store_.quarters(se);
  const auto [north, west, centre, east, south] = store_.nodes<5>({{{a[1], b[0], a[3], b[2]},
                                                                    {a[2], a[3], c[0], c[1]},
                                                                    {a[3], b[2], c[1], d[0]},
                                                                    {b[2], b[3], d[0], d[1]},
                                                                    {c[1], d[0], c[3], d[2]}}});
  const std::array nine{nw, north, ne, west, centre, east, sw, south, se};
  Id* const in_use = &in_use_[level * nodes_of_stages];
  std::ranges::copy(nine, in_use);
  const std::array<Id, 9> r = results_of(nine, level - 1, span);

  const std::array<Quarters, 4> halfway{{{r[0], r[1], r[3], r[4]},
                                         {r[1], r[2], r[4], r[5]},
                                         {r[3], r[4], r[6], r[7]},
                                         {r[4], r[5], r[7], r[8]}}};
  Quarters result;
  if (generations_of(level, span) >= generations_of(level - 1, Span::whole)) {
    const std::array<Id, 4> four = store_.nodes(halfway);
    std::ranges::copy(four, in_use + nine.size());
    result = results_of(four, level - 1, Span::whole);
  } else {
    for (int i = 0; i < 4; ++i) result[i] = store_.middle(halfway[i], level - 2);
  }
  store_.set_result(node, span, store_.node(result));
}

}  // namespace life::hashlife
