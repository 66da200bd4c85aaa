// The values that the core's settings take, and their names.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace life {

// Generations a frame, in lowest terms. Both numbers are 1 to 2^24 - 1.
struct Speed {
  std::uint32_t generations = 1;
  std::uint32_t frames = 1;
  bool operator==(const Speed&) const = default;
};

// "4" or "1/8".
[[nodiscard]] std::string to_string(Speed speed);
// What a `speed` argument or speed_o means.
[[nodiscard]] Speed speed_from_code(unsigned code);

// A rate is in generations a second. The model round a software engine makes this many frames in
// one.
inline constexpr int frames_in_second = 60;
inline constexpr int max_rate = 65535;

// Places on the board are counted in 64ths of a cell.
inline constexpr int places_in_cell = 64;

// 2^(code - 1) pixels a cell. From 0 up, the code is that of the `zoom` command and zoom_o.
struct Zoom {
  static constexpr int codes = 8;

  int code = 1;

  // The places in one pixel.
  [[nodiscard]] constexpr int step() const {
    return pixel_cells() * places_in_cell / cell_pixels();
  }
  // Rounded up, so 1 below zoom 1.
  [[nodiscard]] constexpr int cell_pixels() const { return code < 1 ? 1 : 1 << (code - 1); }
  // Cells along the side of a pixel. Rounded up, so 1 above zoom 1.
  [[nodiscard]] constexpr int pixel_cells() const { return code < 1 ? 1 << (1 - code) : 1; }
  [[nodiscard]] constexpr bool is_in_hardware() const { return code >= 0; }
  bool operator==(const Zoom&) const = default;
};

inline constexpr Zoom least_xl_zoom{-3};
// With a software engine: those at which the largest board and the whole plane fit the picture.
inline constexpr Zoom least_bounded_zoom{-6};
inline constexpr Zoom least_unbounded_zoom{-21};

// "16" or "1/2".
[[nodiscard]] std::string to_string(Zoom zoom);

// The values of these two are those of their commands and status ports.
enum class Theme : std::uint8_t { dark, light, amber, blueprint, neon, contrast };
enum class Tool : std::uint8_t { brush, glider, spaceship, r_pentomino, acorn, gosper_gun };

inline constexpr std::array<std::string_view, 6> theme_names{"dark",      "light", "amber",
                                                             "blueprint", "neon",  "contrast"};
inline constexpr std::array<std::string_view, 6> tool_names{"brush",       "glider", "spaceship",
                                                            "R-pentomino", "acorn",  "Gosper gun"};

[[nodiscard]] std::string_view to_string(Theme theme);
[[nodiscard]] std::string_view to_string(Tool tool);

// The code is that of the `brush` command and brush_o.
struct Brush {
  static constexpr int codes = 5;

  int code = 0;

  [[nodiscard]] constexpr int side() const { return 1 << code; }
  bool operator==(const Brush&) const = default;
};

// A stamp is mirrored first, then turned clockwise.
struct Orientation {
  int quarter_turns = 0;  // 0 to 3
  bool mirrored = false;

  // The code is that of the `orientation` command and orientation_o.
  [[nodiscard]] static constexpr Orientation from_code(unsigned code) {
    return {static_cast<int>(code & 3U), (code & 4U) != 0};
  }
  [[nodiscard]] constexpr unsigned code() const { return quarter_turns | (mirrored ? 4U : 0U); }
  bool operator==(const Orientation&) const = default;
};

}  // namespace life
