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

  for (int line = 0; line < v.total(); ++line) {
    const std::span<Pins> clocks = frame.subspan(line * h.total(), h.total());
    const int y = line - v.blank();
    std::fill_n(clocks.begin(), y < 0 ? h.total() : h.blank(), 0);
    std::fill_n(clocks.begin() + h.front, h.sync, pin_hsync);
    if (y < 0) continue;
    const auto pixels = std::span(picture.pixels).subspan(y * h.active, h.active);
    std::transform(pixels.begin(), pixels.end(), clocks.begin() + h.blank(),
                   [](Colour colour) { return colour | pin_de; });
  }

  // Both edges of VS meet a rising edge of HS.
  for (Pins& pins : frame.subspan(v.front * h.total() + h.front, v.sync * h.total())) {
    pins |= pin_vsync;
  }
}

}  // namespace life
