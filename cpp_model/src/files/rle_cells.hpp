// Reads the cells of an RLE file: docs/formats.md, "Cells".
#pragma once

#include <optional>
#include <string>

#include "files/text_cursor.hpp"
#include "life/board.hpp"

namespace life {

// Where a pattern goes.
struct Layout {
  Size board;
  Point corner;
};

struct CellSurvey {
  Size extent;                        // from the pattern's corner to its farthest live cells
  std::optional<TextCursor> first_f;  // of LifeHistory, which Golly treats differently
};

// Both throw InputError for the first fault in reading order. `history` allows the symbols of
// LifeHistory.

// Checks the cells without allocating a board.
[[nodiscard]] CellSurvey survey_rle_cells(TextCursor cells, bool history, const Layout& layout);
[[nodiscard]] Board read_rle_cells(TextCursor cells, bool history, const Layout& layout);

}  // namespace life
