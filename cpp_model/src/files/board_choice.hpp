// Chooses the board for a pattern: docs/formats.md, "Choosing a board".
#pragma once

#include "files/rle_cells.hpp"
#include "files/rle_header.hpp"

namespace life {

// A side of `wanted` that is 0 is open: the default board's side if the pattern fits that, and
// otherwise sized from the pattern.

// The board unless the pattern is too large for it.
[[nodiscard]] Size usual_board_size(Size wanted);

// For every format but RLE. The file's 0,0 goes to `corner` of the usual board if all live cells
// then lie on it, and otherwise they are centred. Throws InputError if no board has room.
[[nodiscard]] Layout place_extent(const Extent& live, Size wanted, Point corner);

// For an RLE file.
class BoardChoice {
 public:
  // Throws InputError if the header is too large for any board that `wanted` allows.
  BoardChoice(const RleHeader& header, Size wanted);

  // The most room that the cells can have: a live cell outside this is too large.
  [[nodiscard]] const Layout& roomiest() const { return roomiest_; }
  [[nodiscard]] Layout choose(Size live_extent) const;

 private:
  Size header_size_;
  bool open_width_;
  bool open_height_;
  Layout usual_;
  Layout roomiest_;
};

}  // namespace life
