// The values of the core's registers. Speed and zoom have rules of their own; the plain settings
// are in register_map.hpp.
#pragma once

#include <cstdint>
#include <string>

#include "life/core/register_map.hpp"

namespace life {

// Generations a frame, in lowest terms. Both numbers are 1 to 2^24 - 1.
struct Speed {
  std::uint32_t generations = 1;
  std::uint32_t frames = 1;
  bool operator==(const Speed&) const = default;
};

// "4" or "1/8".
[[nodiscard]] std::string to_string(Speed speed);
// What a `speed` argument or status_o.speed means.
[[nodiscard]] Speed speed_from_code(unsigned code);

// A rate is in generations a second. The model round a software engine makes this many frames in
// one.
inline constexpr int frames_in_second = 60;
inline constexpr int max_rate = 65535;

// Places on the board are counted in 64ths of a cell.
inline constexpr int places_in_cell = 64;

// 2^(code - 1) pixels a cell. From 0 up, the code is that of the `zoom` command and status_o.zoom.
struct Zoom {
  static constexpr int codes = 8;

  int code = 1;

  // The places in one pixel.
  [[nodiscard]] constexpr std::int64_t step() const {
    return pixel_cells() * places_in_cell / cell_pixels();
  }
  // Rounded up, so 1 below zoom 1.
  [[nodiscard]] constexpr int cell_pixels() const { return code < 1 ? 1 : 1 << (code - 1); }
  // Cells along the side of a pixel. Rounded up, so 1 above zoom 1.
  [[nodiscard]] constexpr std::int64_t pixel_cells() const {
    return code < 1 ? std::int64_t{1} << (1 - code) : 1;
  }
  [[nodiscard]] constexpr bool is_in_hardware() const { return code >= 0; }
  bool operator==(const Zoom&) const = default;
};

inline constexpr Zoom least_xl_zoom{-3};
// With a software engine: those at which the largest board and the whole plane fit the picture.
inline constexpr Zoom least_bounded_zoom{-6};
inline constexpr Zoom least_unbounded_zoom{-54};

// "16", "1/2" or "1/2^30".
[[nodiscard]] std::string to_string(Zoom zoom);

// In cells.
[[nodiscard]] constexpr int brush_side(const Settings& settings) { return 1 << settings.brush; }

// "on", "amber" or "128". A value that has no name is given as its number.
[[nodiscard]] std::string value_text(const SettingRow& setting, const Settings& settings);

}  // namespace life
