// Proofs that a world has settled by the generation that it is at, which is time 0.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "identify/runner.hpp"

namespace life::fate {

struct Proof {
  // Of the parts that stay; with none, of the ships if they keep together.
  std::vector<Time> periods{};
  Point shift{};  // in the first of those
  bool has_escapes = false;
  bool is_only_ships = false;
  bool is_gun = false;
  std::uint64_t ships = 0;

  // Whether the world at that time is what the settled one was or will be.
  std::function<bool(Time, const AnyWorld&)> holds{};
  // If it holds at this time or a later one, then it does from there on. Parts may touch before.
  Time stays_from = std::numeric_limits<Time>::min();
};

// A ship sheds sparks, which only their past shows to be its own.
struct Past {
  CellSet cells;
  Time ago = 0;
};

// Both look for periods of up to `window`.

// On a board or a strip, from which nothing can escape: all the cells repeat together.
[[nodiscard]] std::optional<Proof> prove_whole(const AnyWorld& world, Time window, int threads,
                                               const Tick& tick);
// On the plane: the cells are parts that each repeat, and that never meet.
[[nodiscard]] std::optional<Proof> prove_parts(const UnboundedWorld& world, const Past& past,
                                               Time age, Time window, const Tick& tick);

}  // namespace life::fate
