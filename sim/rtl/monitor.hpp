// Rebuilds pictures from the video pins alone, as a monitor does.
#pragma once

#include <span>

#include "life/core/raster.hpp"

namespace life::sim {

// The picture that follows the last vertical sync pulse in `signal`. Each horizontal sync pulse
// starts a row, and DE marks its pixels. The first row sets the width. Of `raster` it is told only
// the syncs' polarity and the clocks in a pixel.
void receive(std::span<const Pins> signal, Picture& picture, const Raster& raster = {});

}  // namespace life::sim
