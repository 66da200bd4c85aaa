// Runs some cells by themselves on the plane, to look at each generation.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>

#include "engines/sparse.hpp"
#include "identify/cell_sets.hpp"

namespace life::fate {

// In generations from the one that is being examined. It may be negative.
using Time = std::int64_t;

// Called for each generation of a long loop. It may throw.
using Tick = std::function<void()>;

// What decides how any cells of a world go on from time 0.
struct Laws {
  Rule rule;
  std::uint64_t generation = 0;

  // Where the background flashes, only every second generation can repeat the first.
  [[nodiscard]] bool can_be_period(Time time) const { return time % 2 == 0 || !rule.strobes(); }
};

class Runner {
 public:
  Runner(const Laws& laws, const CellSet& cells, Time time = 0);

  void advance(Time generations = 1) { engine_.advance(generations); }
  [[nodiscard]] CellSet cells() const;
  [[nodiscard]] std::uint64_t population() const { return engine_.population(); }
  [[nodiscard]] Box live_box() const { return engine_.live_box(); }

  // Marks the cells that are now alive.
  void mark();
  [[nodiscard]] CellSet marked() const;
  [[nodiscard]] std::uint64_t marked_and_alive() const;

 private:
  SparseEngine engine_{1};
  // By a tile's corner, which is far quicker than making a CellSet of each generation.
  std::unordered_map<Point, TileRows, PointHash> marks_;
};

// Every cell that is alive at some time from 0 to `end`.
[[nodiscard]] CellSet envelope_of(const Laws& laws, const CellSet& cells, Time end,
                                  const Tick& tick = {});

}  // namespace life::fate
