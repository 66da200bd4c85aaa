// Gosper's recursion, for a leap of any length.
//
// A node's result comes in two stages: the results of nine overlapping squares of the level below,
// and then those of the four squares that these make. For the `whole` span both stages are whole.
// The `part` span of a node is the leap's length modulo its whole span. Its first stage is again a
// part, and one bit of the length says whether its second is whole or takes no time. So one descent
// makes a leap of any length, and a node needs only two results.
//
// Nearly all the time would go on waiting for memory, one look-up after another. So the recursion
// takes a batch of nodes of one level through each stage together.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/hashlife/store.hpp"

namespace life::hashlife {

class Stepper {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::uint64_t longest_leap = std::uint64_t{1} << 60;

  // Results that had to be worked out, by Span.
  using Work = std::array<std::uint64_t, 2>;

  Stepper(Store& store, const Rule& rule) : store_(store), rule_(rule) {}

  // The tree so many generations after one of that parity. Under a rule that strobes, a leap of 16
  // or more must end on an even generation.
  // None if the deadline has passed or the store is full. What was done so far stays in the store,
  // so that the same call carries on from there.
  [[nodiscard]] std::optional<Tree> leap(Tree tree, int parity, std::uint64_t generations,
                                         Clock::time_point deadline);
  // Store::collect(), which keeps what an unfinished leap needs to carry on.
  [[nodiscard]] bool collect(Tree& tree);
  [[nodiscard]] Work take_work();

 private:
  struct Stop {};
  static constexpr std::size_t most_in_batch = 32;

  void find_results(std::span<const Id> nodes, int level, Span span);
  [[gnu::noinline]] void step_leaves_of(std::span<const Id> batch, Span span,
                                        std::span<Id> results);
  void step_nodes(std::span<const Id> batch, int level, Span span, std::span<Id> results);
  void stop_if_due();
  [[nodiscard]] std::uint64_t generations_of(int level, Span span) const;

  Store& store_;
  KernelRule rule_;
  std::uint64_t generations_ = 0;  // of the leap that the `part` results are for
  int parity_ = 0;
  Clock::time_point deadline_;
  Work work_{};
  std::size_t nodes_since_look_ = 0;  // at the clock
  // The nodes of the stages under way, from the root down.
  std::vector<std::span<const Id>> stages_;
  std::vector<Id> in_use_;  // by those, when the leap was broken off
};

}  // namespace life::hashlife
