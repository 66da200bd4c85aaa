// Pictures as PNG files.
#pragma once

#include <filesystem>

#include "life/core/raster.hpp"

namespace life::sim {

// Replaces `file` whole or not at all.
void write_png(const std::filesystem::path& file, const Picture& picture);

}  // namespace life::sim
