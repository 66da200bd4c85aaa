#include "identify/runner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bits.hpp"

namespace life::fate {
namespace {

using LiveRows = std::span<const std::uint64_t>;

}  // namespace

Runner::Runner(const Laws& laws, const CellSet& cells, Time time) {
  engine_.load(UnboundedWorld{cells.plane(), laws.rule, (laws.generation + time) % 2});
}

CellSet Runner::cells() const { return CellSet(engine_.tiles().words()); }

void Runner::mark() {
  engine_.tiles().for_each_tile([&](Box tile, LiveRows rows) {
    TileRows& marks = marks_[tile.corner];
    for (std::size_t y = 0; y < marks.size(); ++y) marks[y] |= rows[y];
  });
}

CellSet Runner::marked() const {
  std::vector<CellWord> words;
  for (const auto& [corner, rows] : marks_) {
    for (std::int64_t y = corner.y; const std::uint64_t cells : rows) {
      if (cells != 0) words.push_back({corner.x, y, cells});
      ++y;
    }
  }
  return CellSet(std::move(words));
}

std::uint64_t Runner::marked_and_alive() const {
  std::uint64_t count = 0;
  engine_.tiles().for_each_tile([&](Box tile, LiveRows rows) {
    const auto found = marks_.find(tile.corner);
    if (found == marks_.end()) return;
    TileRows both = found->second;
    for (std::size_t y = 0; y < both.size(); ++y) both[y] &= rows[y];
    count += bit_count(both);
  });
  return count;
}

CellSet envelope_of(const Laws& laws, const CellSet& cells, Time end, const Tick& tick) {
  Runner runner(laws, cells);
  runner.mark();
  for (Time time = 0; time < end; ++time) {
    if (tick) tick();
    runner.advance();
    runner.mark();
  }
  return runner.marked();
}

}  // namespace life::fate
