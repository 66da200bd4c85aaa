// Planes as sets of cells.
#pragma once

#include <vector>

#include "life/plane.hpp"

namespace life::fate {

// Cells `first` to `last` of a row.
struct Run {
  std::int32_t first = 0;
  std::int32_t last = 0;
  std::int32_t y = 0;
};

// In row order. One ends with each word.
[[nodiscard]] std::vector<Run> runs_of(const Plane& cells);

[[nodiscard]] inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

void append(std::vector<CellWord>& to, const Plane& cells, Point offset = {});
[[nodiscard]] Plane moved(const Plane& cells, Point offset);
[[nodiscard]] Plane without(const Plane& cells, const Plane& others);
[[nodiscard]] bool contains(const Plane& cells, const Plane& part);
// Whether some cell has neighbours in both.
[[nodiscard]] bool touch(const Plane& cells, const Plane& others);

// Groups `cells` by the islands of `envelope`, which contains them. Islands are at least three
// cells apart, so that no cell has neighbours in two.
[[nodiscard]] std::vector<Plane> split_by_islands(const Plane& cells, const Plane& envelope);

}  // namespace life::fate
