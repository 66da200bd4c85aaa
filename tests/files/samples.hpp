// Makes files to read, and looks at what was read.
#pragma once

#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

#include "model/refusal.hpp"
#include "support/boards.hpp"

namespace life::test {

using Cells = std::vector<Point>;

inline const Cells glider_cells{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

[[nodiscard]] std::string gzipped(std::string_view bytes);
// A macrocell in which every node is four of the one before, up to a side of 2^level.
[[nodiscard]] std::string tiled_macrocell(std::string_view leaf, int level);
[[nodiscard]] Board random_board(Size size, unsigned seed);

// In row order and in Golly's coordinates.
[[nodiscard]] Cells cells_of(const Plane& plane);
[[nodiscard]] Cells unbounded_cells(std::string_view bytes);

[[nodiscard]] testing::AssertionResult is_refused(std::string_view bytes, Cause cause,
                                                  std::string_view words = "");

template <typename Source>
[[nodiscard]] std::string written(Format format, const Source& source) {
  std::ostringstream out;
  write_pattern(out, format, source);
  return out.str();
}

}  // namespace life::test
