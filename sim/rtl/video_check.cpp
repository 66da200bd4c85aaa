#include "rtl/video_check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rtl/device.hpp"
#include "rtl/mismatch.hpp"
#include "rtl/monitor.hpp"

namespace life::sim {
namespace {

std::string describe(Pins pins) {
  return fmt::format("RGB {:06X}, HS {:d}, VS {:d}, DE {:d}", pins & pin_colour,
                     (pins & pin_hsync) != 0, (pins & pin_vsync) != 0, (pins & pin_de) != 0);
}

}  // namespace

VideoCheck::VideoCheck(const Raster& raster) : raster_(raster), expected_(raster.frame_clocks()) {}

void VideoCheck::compare(const Signal& actual, const Picture& picture,
                         const SourceOfPixel& source_of, const Remarks& remarks) {
  compare(actual, picture, ~pin_stepping, source_of, remarks);
}

void VideoCheck::compare_timing(const Signal& actual, const Picture& picture) {
  compare(actual, picture, pin_hsync | pin_vsync | pin_de, {}, {});
}

void VideoCheck::compare(const Signal& actual, const Picture& picture, Pins compared,
                         const SourceOfPixel& source_of, const Remarks& remarks) {
  transmit(raster_, picture, expected_);
  const auto [got, wanted] =
      std::mismatch(actual.pins.begin(), actual.pins.end(), expected_.begin(),
                    [&](Pins rtl, Pins model) { return ((rtl ^ model) & compared) == 0; });
  if (got == actual.pins.end()) return;

  const int clock = static_cast<int>(got - actual.pins.begin());
  const int line = clock / raster_.line_clocks();
  const int x = clock % raster_.line_clocks() / raster_.pixel_clocks - raster_.h.blank();
  const int y = line - raster_.v.blank();
  std::string place = fmt::format("on line {}", line);
  if (x < 0 || y < 0) {
    place = "in blanking, " + place;
  } else if (source_of) {
    const PixelSource source = source_of(x, y);
    place = fmt::format("pixel {},{} shows generation {}, {}", x, y, source.generation,
                        source.cell ? fmt::format("cell {},{}", source.cell->x, source.cell->y)
                                    : "outside the board");
  }
  fail_at(actual, clock, picture,
          fmt::format("  {}\n  model: {}\n  RTL:   {}{}", place, describe(*wanted), describe(*got),
                      remarks ? "\n" + remarks() : ""));
}

void VideoCheck::fail(const Signal& actual, const Picture& picture,
                      const std::string& detail) const {
  fail_at(actual, actual.pins.size() - 1, picture, detail);
}

void VideoCheck::fail_at(const Signal& actual, std::size_t clock, const Picture& picture,
                         const std::string& detail) const {
  Picture received;
  receive(actual.pins, received, raster_);
  const std::uint64_t since_power_on = actual.first_clock + clock;
  throw Mismatch(
      fmt::format("RTL and model differ in frame {}, at its clock {} (clock {} from power-on)\n{}",
                  actual.frame, clock, since_power_on, detail),
      since_power_on, picture, std::move(received));
}

}  // namespace life::sim
