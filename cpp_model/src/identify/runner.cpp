#include "identify/runner.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bits.hpp"

namespace life::fate {
namespace {

using LiveRows = std::span<const std::uint64_t>;

std::uint64_t corner_key(Box tile) {
  return static_cast<std::uint64_t>(tile.corner.y) << 32 |
         static_cast<std::uint32_t>(tile.corner.x);
}

}  // namespace

Runner::Runner(const Laws& laws, const Plane& cells, Time time) {
  engine_.load(UnboundedWorld{cells, laws.rule, (laws.generation + time) % 2});
}

Plane Runner::cells() const { return std::get<UnboundedWorld>(engine_.save()).plane; }

void Runner::mark() {
  engine_.tiles().for_each_tile([&](Box tile, LiveRows rows) {
    TileRows& marks = marks_[corner_key(tile)];
    for (std::size_t y = 0; y < marks.size(); ++y) marks[y] |= rows[y];
  });
}

Plane Runner::marked() const {
  std::vector<CellWord> words;
  for (const auto& [key, rows] : marks_) {
    auto y = static_cast<std::int32_t>(key >> 32);
    for (const std::uint64_t cells : rows) {
      if (cells != 0) words.push_back({static_cast<std::int32_t>(key), y, cells});
      ++y;
    }
  }
  return Plane(std::move(words));
}

std::uint64_t Runner::marked_and_alive() const {
  std::uint64_t count = 0;
  engine_.tiles().for_each_tile([&](Box tile, LiveRows rows) {
    const auto found = marks_.find(corner_key(tile));
    if (found == marks_.end()) return;
    TileRows both = found->second;
    for (std::size_t y = 0; y < both.size(); ++y) both[y] &= rows[y];
    count += bit_count(both);
  });
  return count;
}

Plane envelope_of(const Laws& laws, const Plane& cells, Time end, const Tick& tick) {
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
