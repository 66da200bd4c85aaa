// Compares the RTL's video with a model's, clock by clock.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "life/core/core_model.hpp"
#include "life/core/raster.hpp"

namespace life::sim {

// What the pins did in one frame, or in its first part.
struct Signal {
  std::uint64_t frame = 0;        // counted from the latest power-on
  std::uint64_t first_clock = 0;  // counted from the first
  std::vector<Pins> pins;
};

class VideoCheck {
 public:
  using SourceOfPixel = std::function<PixelSource(int x, int y)>;
  using Remarks = std::function<std::string()>;

  explicit VideoCheck(const Raster& raster);

  // Throws Mismatch unless `actual` carries `picture`. Its text ends with the remarks.
  void compare(const Signal& actual, const Picture& picture, const SourceOfPixel& source_of,
               const Remarks& remarks = {});

  // The same for only the syncs and DE.
  void compare_timing(const Signal& actual, const Picture& picture);

  // Throws a Mismatch about something other than video, found at the end of the frame.
  [[noreturn]] void fail(const Signal& actual, const Picture& picture,
                         const std::string& detail) const;

 private:
  [[noreturn]] void fail_at(const Signal& actual, std::size_t clock, const Picture& picture,
                            const std::string& detail) const;
  void compare(const Signal& actual, const Picture& picture, Pins compared,
               const SourceOfPixel& source_of, const Remarks& remarks);

  Raster raster_;
  std::vector<Pins> expected_;
};

}  // namespace life::sim
