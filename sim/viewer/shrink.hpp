// Makes a picture fit a small window.
#pragma once

#include "life/core/raster.hpp"

namespace life::sim {

enum class Keep : bool { brightest, darkest };

// Each new pixel is the brightest or darkest of those that it covers, channel by channel. A texture
// filter would skip pixels, and a lone cell would come and go as it moved.
// `size` must be at least 1x1 and no larger than the picture.
[[nodiscard]] Picture shrink(const Picture& picture, Size size, Keep keep);

}  // namespace life::sim
