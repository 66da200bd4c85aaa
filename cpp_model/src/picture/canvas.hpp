// Rectangles of a picture, cut off at its edges.
#pragma once

#include <algorithm>
#include <span>

#include "life/core/raster.hpp"

namespace life {

// Calls `visit(pixels)` for each row of the box.
template <typename Visit>
void for_each_row_in(const Box& box, Picture& picture, Visit visit) {
  const std::int64_t left = std::max<std::int64_t>(box.corner.x, 0);
  const std::int64_t right =
      std::min<std::int64_t>(box.corner.x + box.size.width, picture.size.width);
  const std::int64_t bottom =
      std::min<std::int64_t>(box.corner.y + box.size.height, picture.size.height);
  if (left >= right) return;
  for (std::int64_t y = std::max<std::int64_t>(box.corner.y, 0); y < bottom; ++y) {
    visit(std::span(picture.pixels).subspan(y * picture.size.width + left, right - left));
  }
}

inline void fill_box(const Box& box, Colour colour, Picture& picture) {
  for_each_row_in(box, picture, [colour](std::span<Colour> pixels) {
    std::fill(pixels.begin(), pixels.end(), colour);
  });
}

}  // namespace life
