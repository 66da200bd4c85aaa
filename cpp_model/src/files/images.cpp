#include "files/images.hpp"

#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "files/formats.hpp"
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
  [[nodiscard]] const char* fault() const {
    return ran_out ? "it is cut short" : stbi_failure_reason();
  }
  static int at_end(void* self) { return static_cast<ImageFeed*>(self)->rest.empty() ? 1 : 0; }
};

[[noreturn]] void refuse_image(Format format, const char* reason) {
  throw InputError(Cause::format, "",
                   fmt::format("cannot read this {} picture: {}", to_string(format),
                               reason != nullptr ? reason : "it is corrupt"));
}

// Whether every pixel of a BMP has an entry in its palette, if it uses one.
bool palette_suffices(std::string_view file, Size size) {
  const auto number = [&](std::size_t at, int bytes) {
    std::int64_t value = 0;
    while (bytes-- > 0) value = value << 8 | static_cast<unsigned char>(file[at + bytes]);
    return value;
  };
  const std::int64_t first_pixel = number(10, 4);
  const std::int64_t header = number(14, 4);
  const bool is_os2 = header == 12;
  const std::int64_t bits = number(is_os2 ? 24 : 28, 2);
  if (bits > 8) return true;

  const std::int64_t colours = (first_pixel - 14 - header) / (is_os2 ? 3 : 4);
  const std::int64_t row_bytes = (size.width * bits + 31) / 32 * 4;
  for (int y = 0; y < size.height; ++y) {
    for (std::int64_t bit = 0; bit < size.width * bits; bit += bits) {
      const std::int64_t at = first_pixel + y * row_bytes + bit / 8;
      if (at >= std::ssize(file)) return false;
      if ((number(at, 1) >> (8 - bits - bit % 8) & ((1 << bits) - 1)) >= colours) return false;
    }
  }
  return true;
}

// stb_image reports neither fault, and gives pixels out of whatever its memory held. It does not
// give out a palette or its indices, so only the file can tell.
void check_pixels_are_defined(std::string_view file, Format format, Size size) {
  constexpr std::string_view start_of_scan = "\xFF\xDA";
  if (format == Format::jpeg && file.find(start_of_scan) == file.npos) {
    refuse_image(format, "it has no pixels");
  }
  if (format == Format::bmp && !palette_suffices(file, size)) {
    refuse_image(format, "a pixel's colour is not in the palette");
  }
}

// stb_image decodes a picture whole. Its middle is 0,0.
template <Format format>
FileCells decode_image(const ReadRequest& request) {
  const std::string_view file = request.file;
  constexpr stbi_io_callbacks callbacks{ImageFeed::read, ImageFeed::skip, ImageFeed::at_end};
  Size size;
  int channels = 0;
  ImageFeed feed{file};
  if (stbi_info_from_callbacks(&callbacks, &feed, &size.width, &size.height, &channels) == 0) {
    refuse_image(format, feed.fault());
  }
  // A BMP that starts with its top row has a negative height.
  check_image_size(size.width, std::abs(std::int64_t{size.height}), most_decoded_pixels);

  feed = {file};
  const std::shared_ptr<stbi_uc> decoded(
      stbi_load_from_callbacks(&callbacks, &feed, &size.width, &size.height, &channels,
                               STBI_grey_alpha),
      stbi_image_free);
  if (!decoded || feed.ran_out) refuse_image(format, feed.fault());
  check_pixels_are_defined(file, format, size);

  return {[decoded, size, invert = request.invert](CellSink& sink) {
    const Point middle = golly_origin(size);
    const auto* row = reinterpret_cast<const Pixel*>(decoded.get());
    for (int y = 0; y < size.height; ++y, row += size.width) {
      send_pixels({row, row + size.width}, {-middle.x, y - middle.y}, invert, sink);
    }
  }};
}

// Text may start with these two letters, but has no 0 in it.
bool is_bmp(std::string_view file) {
  return file.starts_with("BM") && file.substr(0, 18).find('\0') != file.npos;
}

}  // namespace

constinit const FileFormat jpeg_format{
    .id = Format::jpeg,
    .name = "JPEG",
    .encoding = Encoding::image,
    .matches = [](std::string_view file) { return file.starts_with("\xFF\xD8\xFF"); },
    .read_cells = decode_image<Format::jpeg>,
};

constinit const FileFormat gif_format{
    .id = Format::gif,
    .name = "GIF",
    .encoding = Encoding::image,
    .matches =
        [](std::string_view file) {
          return file.starts_with("GIF87a") || file.starts_with("GIF89a");
        },
    .read_cells = decode_image<Format::gif>,
};

constinit const FileFormat bmp_format{
    .id = Format::bmp,
    .name = "BMP",
    .encoding = Encoding::image,
    .matches = is_bmp,
    .read_cells = decode_image<Format::bmp>,
};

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
