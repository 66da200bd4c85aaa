// The rows of rtl/video_modes.txt.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "life/core/raster.hpp"

namespace life::sim {

struct VideoMode {
  std::string_view name;
  Raster raster;
  int clock_hz = 0;
};

// The first is the default.
inline constexpr std::array video_modes{
#include "video_mode_rows.inc"
};

[[nodiscard]] constexpr const VideoMode& video_mode(std::string_view name) {
  const auto* const mode = std::ranges::find(video_modes, name, &VideoMode::name);
  if (mode == video_modes.end()) throw std::invalid_argument("no such video mode");
  return *mode;
}

}  // namespace life::sim
