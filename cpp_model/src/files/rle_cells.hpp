// Reads the cells of an RLE file: docs/formats.md, "Cells".
#pragma once

#include <optional>
#include <string>

#include "files/cell_sink.hpp"
#include "files/text_cursor.hpp"
#include "life/board.hpp"

namespace life {

// Where a pattern goes.
struct Layout {
  Size board;
  Point corner;
};

// Both throw InputError for the first fault in reading order. `history` allows the symbols of
// LifeHistory.

// The cells are counted from the pattern's corner; `layout` only bounds them. The result is the
// first F of LifeHistory, which Golly treats differently.
std::optional<TextCursor> send_rle_cells(TextCursor cells, bool history, const Layout& layout,
                                         CellSink& sink);
[[nodiscard]] Board read_rle_cells(TextCursor cells, bool history, const Layout& layout);

}  // namespace life
