#include "files/images.hpp"

#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "files/placement.hpp"
#include "life/error.hpp"

namespace life {
namespace {

constexpr std::int64_t most_decoded_pixels = std::int64_t{1} << 24;

// stb_image makes up zeros past the end of a file, so it is fed through this, which notices.
struct ImageFeed {
  std::string_view rest;
  bool ran_out = false;

  static int read(void* self, char* to, int wanted) {
    ImageFeed& feed = *static_cast<ImageFeed*>(self);
    const std::size_t count = feed.rest.copy(to, wanted);
    feed.rest.remove_prefix(count);
    feed.ran_out |= count == 0;
    return static_cast<int>(count);
  }
  static void skip(void* self, int count) {
    std::string_view& rest = static_cast<ImageFeed*>(self)->rest;
    rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
  }
  static int at_end(void* self) { return static_cast<ImageFeed*>(self)->rest.empty() ? 1 : 0; }
};

[[noreturn]] void refuse_image(Format format, const ImageFeed& feed) {
  const char* const reason = feed.ran_out ? "it is cut short" : stbi_failure_reason();
  throw InputError(Cause::format, "",
                   fmt::format("cannot read this {} picture: {}", to_string(format),
                               reason != nullptr ? reason : "it is corrupt"));
}

}  // namespace

CellSource decode_image(std::string_view file, Format format, bool invert) {
  constexpr stbi_io_callbacks callbacks{ImageFeed::read, ImageFeed::skip, ImageFeed::at_end};
  Size size;
  int channels = 0;
  ImageFeed feed{file};
  if (stbi_info_from_callbacks(&callbacks, &feed, &size.width, &size.height, &channels) == 0) {
    refuse_image(format, feed);
  }
  // A BMP that starts with its top row has a negative height.
  check_image_size(size.width, std::abs(std::int64_t{size.height}), most_decoded_pixels);

  feed = {file};
  const std::shared_ptr<stbi_uc> decoded(
      stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, &channels,
                               STBI_grey_alpha),
      stbi_image_free);
  if (!decoded || feed.ran_out) refuse_image(format, feed);

  return [decoded, size, invert](CellSink& sink) {
    const Point middle = golly_origin(size);
    const auto* row = reinterpret_cast<const Pixel*>(decoded.get());
    for (int y = 0; y < size.height; ++y, row += size.width) {
      send_pixels({row, row + size.width}, {-middle.x, y - middle.y}, invert, sink);
    }
  };
}

void check_image_size(std::int64_t width, std::int64_t height, std::int64_t most_pixels) {
  const bool sides_fit = std::max(width, height) <= max_board_side;
  if (sides_fit && width * height <= most_pixels) return;
  throw InputError(Cause::too_large, "",
                   fmt::format("the picture is {}x{}, and may have at most {}", width, height,
                               sides_fit ? fmt::format("{} pixels in this form", most_pixels)
                                         : fmt::format("{} pixels a side", max_board_side)));
}

void send_pixels(std::span<const Pixel> row, Point first, bool invert, CellSink& sink) {
  for (std::size_t x = 0; x < row.size(); x += 64, first.x += 64) {
    std::uint64_t cells = 0;
    for (std::size_t bit = 0; bit < std::min<std::size_t>(64, row.size() - x); ++bit) {
      cells |= std::uint64_t{row[x + bit].alive(invert)} << bit;
    }
    if (cells != 0) sink.take_word(first, cells);
  }
}

}  // namespace life
