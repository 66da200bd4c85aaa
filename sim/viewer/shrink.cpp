#include "viewer/shrink.hpp"

#include <algorithm>
#include <vector>

namespace life::sim {
namespace {

// Byte by byte, so that the compiler can take many channels in one instruction.
void merge(Colour* row, const Colour* other, std::size_t pixels, Keep keep) {
  auto* channels = reinterpret_cast<unsigned char*>(row);
  const auto* others = reinterpret_cast<const unsigned char*>(other);
  for (std::size_t i = 0; i < pixels * sizeof(Colour); ++i) {
    channels[i] = keep == Keep::brightest ? std::max(channels[i], others[i])
                                          : std::min(channels[i], others[i]);
  }
}

}  // namespace

Picture shrink(const Picture& picture, Size size, Keep keep) {
  const auto [width, height] = picture.size;
  const Colour neutral = keep == Keep::brightest ? 0 : 0xFFFFFF;
  Picture result{size, std::vector(static_cast<std::size_t>(size.width) * size.height, neutral)};

  // New column x covers the old ones from first[x] up to first[x + 1].
  std::vector<int> first(size.width + 1);
  for (int x = 0; x <= size.width; ++x) first[x] = x * width / size.width;
  const int most_covered = (width + size.width - 1) / size.width;

  std::vector<Colour> merged(width);
  std::vector<Colour> picked(size.width);
  for (int y = 0; y < size.height; ++y) {
    std::fill(merged.begin(), merged.end(), neutral);
    for (int row = y * height / size.height; row < (y + 1) * height / size.height; ++row) {
      merge(merged.data(), &picture.pixels[row * width], width, keep);
    }
    for (int offset = 0; offset < most_covered; ++offset) {
      for (int x = 0; x < size.width; ++x) {
        picked[x] = merged[std::min(first[x] + offset, first[x + 1] - 1)];
      }
      merge(&result.pixels[y * size.width], picked.data(), picked.size(), keep);
    }
  }
  return result;
}

}  // namespace life::sim
