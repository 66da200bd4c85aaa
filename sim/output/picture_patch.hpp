// What changed between two pictures, as entries of a palette.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "life/core/raster.hpp"

namespace life::sim {

// Differs from every pixel of a picture.
inline constexpr Colour no_colour = 0xFF000000;

struct PicturePatch {
  Box box;                            // never empty
  std::vector<Colour> palette;        // at most 256
  std::optional<int> unchanged;       // the entry for a pixel that stays as it is
  std::vector<std::uint8_t> entries;  // the box's, in row order
};

// The patch that turns `shown` into `wanted`, and which is applied to `shown`. It is exact if
// `wanted` has at most 256 colours. Otherwise some get the nearest in the palette.
[[nodiscard]] PicturePatch take_patch(Picture& shown, const Picture& wanted);

}  // namespace life::sim
