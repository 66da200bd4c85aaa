// Reads RLE or plaintext up to its cells: docs/spec/formats.md, "Before the cells".
#pragma once

#include <optional>
#include <string_view>

#include "files/metadata.hpp"
#include "life/board.hpp"
#include "rules/parse.hpp"
#include "text_cursor.hpp"

namespace life {

struct TextHeader : Metadata {
  bool is_plaintext = false;
  bool has_header_line = false;
  Size size;  // that line's, or 0x0
  std::optional<Point> position;
  TextCursor cells{""};
};

[[nodiscard]] bool is_plaintext(std::string_view file, Spellings spellings = Spellings::all);

// Throws InputError.
[[nodiscard]] TextHeader read_text_header(std::string_view file,
                                          Spellings spellings = Spellings::all);

}  // namespace life
