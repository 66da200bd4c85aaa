// Pixels as cells, for every picture format: docs/spec/formats.md, "Images".
#pragma once

#include <cstdint>
#include <span>

#include "files/cell_sink.hpp"

namespace life {

struct Pixel {
  std::uint8_t grey;
  std::uint8_t opacity;

  [[nodiscard]] bool alive(bool invert) const { return opacity >= 128 && (grey < 128) != invert; }
};

// Throws InputError.
void check_image_size(std::int64_t width, std::int64_t height, std::int64_t most_pixels);
void send_pixels(std::span<const Pixel> row, Point first, bool invert, CellSink& sink);

}  // namespace life
