// Reads an RLE file up to its cells: docs/formats.md, "Before the cells".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files/preamble.hpp"
#include "files/text_cursor.hpp"
#include "life/board.hpp"

namespace life {

struct RleHeader : Preamble {
  Size size;  // 0x0 with no header line
  std::string size_place;
  std::optional<Point> position;
  TextCursor cells{""};
};

// Throws InputError.
[[nodiscard]] RleHeader read_rle_header(std::string_view file);

// Throws InputError if the header's width or height is more than `room` has.
void check_header_fits(const RleHeader& header, Size room);

// For the end of a `too large` message, such as "the board's width of 2200".
[[nodiscard]] std::string describe_limit(std::string_view dimension, int cells);

}  // namespace life
