// Makes a picture fit a small window.
#pragma once

#include "life/core/raster.hpp"

namespace life::sim {

// Each new pixel is the brightest of those that it covers, channel by channel. A texture filter
// would skip pixels, and a lone cell would come and go as it moved.
// `size` must be at least 1x1 and no larger than the picture.
[[nodiscard]] Picture shrink(const Picture& picture, Size size);

}  // namespace life::sim
