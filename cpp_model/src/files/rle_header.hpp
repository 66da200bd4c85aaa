// Reads an RLE file up to its cells: docs/formats.md, "Before the cells".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "files/text_cursor.hpp"
#include "life/board.hpp"

namespace life {

// It refers to the file's bytes, which must outlive it.
struct RleHeader {
  Size size;  // 0x0 with no header line
  std::string size_place;
  // As written: whether it must be understood depends on what the user overrides.
  std::string_view rule = "B3/S23";
  std::string rule_place;
  std::optional<Point> position;
  std::uint64_t generation = 0;
  TextCursor cells{""};
};

// Throws InputError.
[[nodiscard]] RleHeader read_rle_header(std::string_view file);

// Throws InputError if the header's width or height is more than `room` has.
void check_header_fits(const RleHeader& header, Size room);

// For the end of a `too large` message, such as "the board's width of 2200".
[[nodiscard]] std::string describe_limit(std::string_view dimension, int cells);

}  // namespace life
