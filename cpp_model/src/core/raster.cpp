#include "life/core/raster.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace life {

Picture black_picture(Size size) {
  return {size, std::vector<Colour>(static_cast<std::size_t>(size.width) * size.height)};
}

void transmit(const Raster& raster, const Picture& picture, std::span<Pins> frame) {
  if (picture.size != raster.picture_size() ||
      std::cmp_not_equal(frame.size(), raster.frame_clocks())) {
    throw std::invalid_argument("transmit: the picture or the frame does not match the raster");
  }
  const Timing& h = raster.h;
  const Timing& v = raster.v;
  const int pixel = raster.pixel_clocks;
  const int line = raster.line_clocks();
  const Pins at_rest = raster.sync_high ? 0 : pin_hsync | pin_vsync;

  for (int y = -v.blank(); y < v.active; ++y) {
    const std::span<Pins> clocks = frame.subspan((v.blank() + y) * line, line);
    std::fill_n(clocks.begin(), y < 0 ? line : h.blank() * pixel, at_rest);
    std::fill_n(clocks.begin() + h.front * pixel, h.sync * pixel, at_rest ^ pin_hsync);
    if (y < 0) continue;
    const auto pixels = std::span(picture.pixels).subspan(y * h.active, h.active);
    for (int phase = 0; phase < pixel; ++phase) {
      for (int x = 0; x < h.active; ++x) {
        clocks[(h.blank() + x) * pixel + phase] = pixels[x] | at_rest | pin_de;
      }
    }
  }

  // Both edges of VS meet the start of an HS pulse.
  for (Pins& pins : frame.subspan(v.front * line + h.front * pixel, v.sync * line)) {
    pins ^= pin_vsync;
  }
}

}  // namespace life
