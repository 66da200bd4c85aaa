#include "rtl/monitor.hpp"

#include <algorithm>

namespace life::sim {

void receive(std::span<const Pins> signal, Picture& picture, const Raster& raster) {
  const Pins at_rest = raster.sync_high ? 0 : pin_hsync | pin_vsync;
  const auto end = signal.end();
  const auto next = [&](auto from, Pins mask, Pins wanted_other_than) {
    return std::find_if(from, end,
                        [=](Pins pins) { return ((pins ^ at_rest) & mask) != wanted_other_than; });
  };

  picture.size = {};
  picture.pixels.clear();
  for (auto beam = signal.begin(); beam != end;) {
    beam = next(beam, pin_vsync | pin_hsync, 0);
    if (beam != end && ((*beam ^ at_rest) & pin_vsync) != 0) {
      picture.size = {};
      picture.pixels.clear();
    }
    beam = next(beam, pin_hsync, pin_hsync);
    if (beam != end && ((*beam ^ at_rest) & (pin_vsync | pin_hsync)) == pin_vsync) {
      beam = next(beam, pin_vsync, pin_vsync);
      continue;
    }

    const auto first = next(beam, pin_hsync | pin_de, 0);
    beam = next(first, pin_hsync | pin_de, pin_de);
    if (first == beam) continue;

    const int width = static_cast<int>(beam - first) / raster.pixel_clocks;
    if (picture.size.height++ == 0) picture.size.width = width;
    const std::size_t start = picture.pixels.size();
    picture.pixels.resize(start + picture.size.width);
    const auto row = std::span(picture.pixels).subspan(start, std::min(width, picture.size.width));
    for (std::size_t x = 0; x < row.size(); ++x) {
      row[x] = first[x * raster.pixel_clocks] & pin_colour;
    }
  }
}

}  // namespace life::sim
