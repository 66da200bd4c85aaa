// The part of an engine's world that a view shows, reduced to a byte for each square of cells.
// It can be painted under any other view too, which keeps the picture moving while an engine works.
#pragma once

#include <cstdint>
#include <vector>

#include "life/core/view.hpp"
#include "life/engine.hpp"
#include "picture/ages.hpp"

namespace life {

// From `dead` to `live`.
using Shade = std::uint8_t;
inline constexpr Shade full_shade = 255;

// One direction of the grid of squares.
struct ShadeAxis {
  std::int64_t first_cell = 0;  // not wrapped
  int squares = 0;
  bool repeats = false;  // the squares go round a torus a whole number of times
};

struct ShadeMap {
  std::int64_t side = 1;  // of a square
  ShadeAxis columns;
  ShadeAxis rows;
  std::vector<Shade> shades;  // in row order
  bool is_aged = false;       // each entry is an AgedCell instead
};

// Makes shade maps, and keeps its working memory from one to the next.
class Shader {
 public:
  // A square is a pixel of `view`, or a cell if that is larger. With `margin`, the map reaches half
  // a picture further on each side.
  [[nodiscard]] ShadeMap shade(const Engine& engine, const View& view, bool plain, bool margin);

  // For a map of single cells. The ages go on from the map before, unless they were forgotten.
  void age(ShadeMap& map, const View& view, bool stepped);
  void forget_ages() { ages_.forget(); }
  [[nodiscard]] Action action(const View& view) const { return ages_.action(view); }

 private:
  void count_squares(const Engine& engine, const WorldInfo& info, const ShadeMap& map);

  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> counts_of_part_;
  AgeMemory ages_;
};

}  // namespace life
