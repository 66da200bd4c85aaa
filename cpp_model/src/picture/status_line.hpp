// Paints docs/spec/picture.md, "The status line".
#pragma once

#include "life/core/raster.hpp"
#include "life/core/status.hpp"

namespace life {

void paint_status_line(const Status& status, Picture& picture);

}  // namespace life
