// Video timing and pictures: docs/spec/core.md, "Video".
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "life/board.hpp"

namespace life {

// One direction of a raster, in pixels or in lines.
struct Timing {
  int front = 0;
  int sync = 0;
  int back = 0;
  int active = 0;

  [[nodiscard]] constexpr int blank() const { return front + sync + back; }
  [[nodiscard]] constexpr int total() const { return blank() + active; }

  bool operator==(const Timing&) const = default;
};

// The default is 1080p60.
struct Raster {
  Timing h{88, 44, 148, 1920};
  Timing v{4, 5, 36, 1080};
  int frame_rate = 60;  // a second: 30 or 60
  int pixel_clocks = 1;
  bool sync_high = true;  // both pulses

  // The sixtieths of a second that a frame lasts.
  [[nodiscard]] constexpr int frame_ticks() const { return 60 / frame_rate; }

  [[nodiscard]] constexpr int line_clocks() const { return h.total() * pixel_clocks; }
  [[nodiscard]] constexpr int frame_clocks() const { return line_clocks() * v.total(); }
  [[nodiscard]] constexpr Size picture_size() const { return {h.active, v.active}; }

  bool operator==(const Raster&) const = default;
};

using Colour = std::uint32_t;  // 0xRRGGBB

struct Picture {
  Size size;
  std::vector<Colour> pixels;  // in row order
  bool operator==(const Picture&) const = default;
};

[[nodiscard]] Picture black_picture(Size size);

// The video outputs on one clock: a Colour and the three bits below.
using Pins = std::uint32_t;
inline constexpr Pins pin_colour = 0xFFFFFF;
inline constexpr Pins pin_hsync = 1U << 24;
inline constexpr Pins pin_vsync = 1U << 25;
inline constexpr Pins pin_de = 1U << 26;

// Fills `frame`, one entry a clock, with the signal that carries `picture`.
void transmit(const Raster& raster, const Picture& picture, std::span<Pins> frame);

}  // namespace life
