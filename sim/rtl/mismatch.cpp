#include "rtl/mismatch.hpp"

#include <utility>

#include "output/png.hpp"

namespace life::sim {
namespace {

// Agreeing pixels are dimmed and the others are red, so that one wrong cell stands out.
Picture difference(const Picture& expected, const Picture& actual) {
  constexpr Colour red = 0xFF0000;
  constexpr Colour quarter_brightness = 0x3F3F3F;
  Picture result = expected;
  for (int y = 0; y < result.size.height; ++y) {
    for (int x = 0; x < result.size.width; ++x) {
      Colour& pixel = result.pixels[y * result.size.width + x];
      const bool agrees = x < actual.size.width && y < actual.size.height &&
                          actual.pixels[y * actual.size.width + x] == pixel;
      pixel = agrees ? pixel >> 2 & quarter_brightness : red;
    }
  }
  return result;
}

}  // namespace

Mismatch::Mismatch(const std::string& description, std::uint64_t clock, Picture expected,
                   Picture actual)
    : std::runtime_error(description),
      clock_(clock),
      expected_(std::move(expected)),
      actual_(std::move(actual)) {
  // With broken syncs a monitor shows nothing, but a PNG cannot be empty.
  if (actual_.pixels.empty()) {
    actual_ = {expected_.size, std::vector<Colour>(expected_.pixels.size())};
  }
}

void Mismatch::write_pictures(const std::filesystem::path& folder) const {
  std::filesystem::create_directories(folder);
  write_png(folder / "expected.png", expected_);
  write_png(folder / "actual.png", actual_);
  write_png(folder / "difference.png", difference(expected_, actual_));
}

}  // namespace life::sim
