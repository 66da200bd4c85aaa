#include "engines/hashlife/stepper.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace life::hashlife {
namespace {

// About 50 microseconds.
constexpr std::size_t nodes_between_looks_at_clock = 256;

}  // namespace

std::optional<Tree> Stepper::leap(Tree tree, int parity, std::uint64_t generations,
                                  Clock::time_point deadline) {
  if (generations != generations_ || parity != parity_) store_.forget_part_results();
  generations_ = generations;
  parity_ = parity;
  deadline_ = deadline;
  nodes_since_look_ = 0;
  stages_.clear();
  in_use_.clear();

  // The result must hold all that the cells can reach.
  const int level = std::max<int>(tree.level + 2, std::bit_width(generations) + 3);
  while (tree.level < level) tree = store_.padded(tree);
  try {
    find_results({&tree.root, 1}, level, Span::part);
  } catch (const Stop&) {
    return std::nullopt;
  }
  return store_.trimmed({store_.result(tree.root, Span::part), level - 1});
}

bool Stepper::collect(Tree& tree) { return store_.collect(tree, std::exchange(in_use_, {})); }

Stepper::Work Stepper::take_work() { return std::exchange(work_, {}); }

std::uint64_t Stepper::generations_of(int level, Span span) const {
  const std::uint64_t whole = std::uint64_t{1} << (level - 2);
  return span == Span::whole ? whole : generations_ & (whole - 1);
}

void Stepper::find_results(std::span<const Id> nodes, int level, Span span) {
  std::array<Id, 9 * most_in_batch> missing;
  const std::size_t count = store_.without_result(nodes, span, missing.data());
  if (count == 0) return;

  stages_.push_back(nodes);
  for (std::size_t first = 0; first < count; first += most_in_batch) {
    const std::span<const Id> batch(&missing[first], std::min(most_in_batch, count - first));
    for (const Id node : batch) {
      for (const Id quarter : store_.quarters(node)) store_.prefetch(quarter);
    }
    std::array<Id, most_in_batch> results;
    if (generations_of(level, span) == 0) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        results[i] = store_.middle(store_.quarters(batch[i]), level - 1);
      }
    } else if (level == leaf_level + 1) {
      step_leaves_of(batch, span, results);
    } else {
      step_nodes(batch, level, span, results);
    }
    store_.set_results(batch, span, results);
    work_[static_cast<int>(span)] += batch.size();
    nodes_since_look_ += batch.size();
    stop_if_due();
  }
  stages_.pop_back();
}

void Stepper::step_leaves_of(std::span<const Id> batch, Span span, std::span<Id> results) {
  alignas(64) std::array<LeafRows, most_in_batch> middles;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const auto [nw, ne, sw, se] = store_.quarters(batch[i]);
    step_leaves(rule_, span == Span::part ? parity_ : 0, generations_of(leaf_level + 1, span),
                {&store_.rows(nw), &store_.rows(ne), &store_.rows(sw), &store_.rows(se)},
                middles[i]);
  }
  store_.leaves({middles.data(), batch.size()}, results);
}

void Stepper::step_nodes(std::span<const Id> batch, int level, Span span, std::span<Id> results) {
  const std::size_t count = batch.size();
  std::array<Quarters, 5 * most_in_batch> squares;

  // Each node's four quarters, and after all those the five squares that lie between them.
  std::array<Id, 9 * most_in_batch> nines;
  Id* const between = &nines[4 * count];
  for (std::size_t i = 0; i < count; ++i) {
    const Quarters quarters = store_.quarters(batch[i]);
    std::ranges::copy(quarters, &nines[4 * i]);
    const Quarters nw = store_.quarters(quarters[0]);
    const Quarters ne = store_.quarters(quarters[1]);
    const Quarters sw = store_.quarters(quarters[2]);
    const Quarters se = store_.quarters(quarters[3]);
    squares[5 * i] = {nw[1], ne[0], nw[3], ne[2]};
    squares[5 * i + 1] = {nw[2], nw[3], sw[0], sw[1]};
    squares[5 * i + 2] = {nw[3], ne[2], sw[1], se[0]};
    squares[5 * i + 3] = {ne[2], ne[3], se[0], se[1]};
    squares[5 * i + 4] = {sw[1], se[0], sw[3], se[2]};
  }
  store_.nodes({squares.data(), 5 * count}, {between, 5 * count});
  const std::span<const Id> first_stage(nines.data(), 9 * count);
  find_results(first_stage, level - 1, span);

  for (std::size_t i = 0; i < count; ++i) {
    const auto corner = [&](int n) { return store_.result(nines[4 * i + n], span); };
    const auto other = [&](int n) { return store_.result(between[5 * i + n], span); };
    const std::array r{corner(0), other(0),  corner(1), other(1), other(2),
                       other(3),  corner(2), other(4),  corner(3)};
    squares[4 * i] = {r[0], r[1], r[3], r[4]};
    squares[4 * i + 1] = {r[1], r[2], r[4], r[5]};
    squares[4 * i + 2] = {r[3], r[4], r[6], r[7]};
    squares[4 * i + 3] = {r[4], r[5], r[7], r[8]};
  }
  std::array<Id, 4 * most_in_batch> fours;
  if (generations_of(level, span) >= generations_of(level - 1, Span::whole)) {
    store_.nodes({squares.data(), 4 * count}, fours);
    stages_.push_back(first_stage);
    find_results({fours.data(), 4 * count}, level - 1, Span::whole);
    stages_.pop_back();
    for (Id& id : std::span(fours).first(4 * count)) id = store_.result(id, Span::whole);
  } else {
    for (std::size_t i = 0; i < 4 * count; ++i) fours[i] = store_.middle(squares[i], level - 2);
  }

  for (std::size_t i = 0; i < count; ++i) std::copy_n(&fours[4 * i], 4, squares[i].begin());
  store_.nodes({squares.data(), count}, results);
}

// Only just after a batch is done, so that every attempt at a leap gets further.
void Stepper::stop_if_due() {
  const bool looks = nodes_since_look_ >= nodes_between_looks_at_clock;
  if (looks) nodes_since_look_ = 0;
  const bool is_late = looks && Clock::now() >= deadline_;
  if (!is_late && !store_.is_full()) return;
  for (const std::span<const Id> stage : stages_) {
    in_use_.insert(in_use_.end(), stage.begin(), stage.end());
  }
  throw Stop();
}

}  // namespace life::hashlife
