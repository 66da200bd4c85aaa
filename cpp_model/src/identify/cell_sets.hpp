// Sets of cells, kept as plain lists, which are quicker than trees to make and to compare.
#pragma once

#include <span>
#include <vector>

#include "life/plane.hpp"

namespace life::fate {

class CellSet {
 public:
  CellSet() = default;
  // The words may come in any order, start at any x, and overlap.
  explicit CellSet(std::vector<CellWord> words);
  explicit CellSet(const Plane& plane) : words_(plane.words()) {}

  // In row order. None is empty, and each x is a multiple of 64.
  [[nodiscard]] std::span<const CellWord> words() const { return words_; }
  [[nodiscard]] Plane plane() const { return Plane(words_); }
  [[nodiscard]] std::uint64_t population() const;
  // 0x0 if it is empty.
  [[nodiscard]] Box live_box() const;

  bool operator==(const CellSet&) const = default;

 private:
  std::vector<CellWord> words_;
};

// Cells `first` to `last` of a row.
struct Run {
  std::int64_t first = 0;
  std::int64_t last = 0;
  std::int64_t y = 0;
};

// In row order. One ends with each word.
[[nodiscard]] std::vector<Run> runs_of(const CellSet& cells);

[[nodiscard]] inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

void append(std::vector<CellWord>& to, const CellSet& cells, Point offset = {});
[[nodiscard]] CellSet moved(const CellSet& cells, Point offset);
[[nodiscard]] CellSet without(const CellSet& cells, const CellSet& others);
[[nodiscard]] bool contains(const CellSet& cells, const CellSet& part);
// Whether some cell has neighbours in both.
[[nodiscard]] bool touch(const CellSet& cells, const CellSet& others);

// Groups `cells` by the islands of `envelope`, which contains them. Islands are at least three
// cells apart, so that no cell has neighbours in two.
[[nodiscard]] std::vector<CellSet> split_by_islands(const CellSet& cells, const CellSet& envelope);

}  // namespace life::fate
