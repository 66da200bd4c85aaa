#include "rtl/monitor.hpp"

#include <algorithm>

namespace life::sim {

void receive(std::span<const Pins> signal, Picture& picture) {
  const auto end = signal.end();
  const auto next = [&](auto from, Pins mask, Pins wanted_other_than) {
    return std::find_if(from, end, [=](Pins pins) { return (pins & mask) != wanted_other_than; });
  };

  picture.size = {};
  picture.pixels.clear();
  for (auto beam = signal.begin(); beam != end;) {
    beam = next(beam, pin_vsync | pin_hsync, 0);
    if (beam != end && (*beam & pin_vsync) != 0) {
      picture.size = {};
      picture.pixels.clear();
    }
    beam = next(beam, pin_hsync, pin_hsync);
    if (beam != end && (*beam & (pin_vsync | pin_hsync)) == pin_vsync) {
      beam = next(beam, pin_vsync, pin_vsync);
      continue;
    }

    const auto first = next(beam, pin_hsync | pin_de, 0);
    beam = next(first, pin_hsync | pin_de, pin_de);
    if (first == beam) continue;

    if (picture.size.height++ == 0) picture.size.width = static_cast<int>(beam - first);
    const std::size_t row = picture.pixels.size();
    picture.pixels.resize(row + picture.size.width);
    std::transform(first, first + std::min<std::ptrdiff_t>(beam - first, picture.size.width),
                   picture.pixels.begin() + row, [](Pins pins) { return pins & pin_colour; });
  }
}

}  // namespace life::sim
