// Reads pictures as cells: docs/formats.md, "Images".
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "files/cell_sink.hpp"

namespace life {

// The keyword of the text chunk that holds a PNG's rule.
inline constexpr std::string_view png_keyword = "Life";

// The picture's middle is 0,0. All throw InputError, the last at once.

// A row at a time, so the picture may be as large as a board.
void send_png_cells(std::string_view file, bool invert, CellSink& sink);
// What put_png() wrote of the rule, as lines for read_preamble().
[[nodiscard]] std::string read_png_preamble(std::string_view file);
// JPEG, GIF or BMP, which are decoded whole.
[[nodiscard]] CellSource decode_image(std::string_view file, Format format, bool invert);

// For the two decoders.

struct Pixel {
  std::uint8_t grey;
  std::uint8_t opacity;

  [[nodiscard]] bool alive(bool invert) const { return opacity >= 128 && (grey < 128) != invert; }
};

void check_image_size(std::int64_t width, std::int64_t height, std::int64_t most_pixels);
void send_pixels(std::span<const Pixel> row, Point first, bool invert, CellSink& sink);

}  // namespace life
