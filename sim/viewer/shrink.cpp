#include "viewer/shrink.hpp"

#include <algorithm>
#include <vector>

namespace life::sim {
namespace {

// Byte by byte, so that the compiler can take many channels in one instruction.
void brighten(Colour* row, const Colour* other, std::size_t pixels) {
  auto* channels = reinterpret_cast<unsigned char*>(row);
  const auto* others = reinterpret_cast<const unsigned char*>(other);
  for (std::size_t i = 0; i < pixels * sizeof(Colour); ++i) {
    channels[i] = std::max(channels[i], others[i]);
  }
}

}  // namespace

Picture shrink(const Picture& picture, Size size) {
  const auto [width, height] = picture.size;
  Picture result{size, std::vector<Colour>(static_cast<std::size_t>(size.width) * size.height)};

  // New column x covers the old ones from first[x] up to first[x + 1].
  std::vector<int> first(size.width + 1);
  for (int x = 0; x <= size.width; ++x) first[x] = x * width / size.width;
  const int most_covered = (width + size.width - 1) / size.width;

  std::vector<Colour> merged(width);
  std::vector<Colour> picked(size.width);
  for (int y = 0; y < size.height; ++y) {
    std::fill(merged.begin(), merged.end(), 0);
    for (int row = y * height / size.height; row < (y + 1) * height / size.height; ++row) {
      brighten(merged.data(), &picture.pixels[row * width], width);
    }
    for (int offset = 0; offset < most_covered; ++offset) {
      for (int x = 0; x < size.width; ++x) {
        picked[x] = merged[std::min(first[x] + offset, first[x + 1] - 1)];
      }
      brighten(&result.pixels[y * size.width], picked.data(), picked.size());
    }
  }
  return result;
}

}  // namespace life::sim
