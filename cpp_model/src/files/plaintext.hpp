// Reads LifeWiki's .cells files: docs/formats.md, "Plaintext".
#pragma once

#include <optional>
#include <string_view>

#include "files/rle_cells.hpp"
#include "files/text_cursor.hpp"
#include "life/board.hpp"

namespace life {

// Where the rows start, or none if the file is not plaintext.
[[nodiscard]] std::optional<TextCursor> find_plaintext(std::string_view file);

// Where the first cell goes, for a loader that cannot know the pattern's size.
[[nodiscard]] constexpr Point plaintext_corner(Size board) {
  return {board.width / 4, board.height / 4};
}

// Both throw InputError for the first fault in reading order.

// The cells are counted from the first one. The box of the live ones must be no larger than `room`.
void send_plaintext_cells(TextCursor rows, Size room, CellSink& sink);
[[nodiscard]] Board read_plaintext(TextCursor rows, const Layout& layout);

}  // namespace life
