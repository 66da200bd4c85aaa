// Chooses the board for a pattern: docs/formats.md, "Choosing a board".
#pragma once

#include "files/rle_cells.hpp"
#include "files/rle_header.hpp"

namespace life {

// The board for a pattern that does not fit the default one.
[[nodiscard]] Size with_margin(Size box);

// For an RLE file. A side of `wanted` that is 0 is open: the default board's side if the pattern
// fits that, and otherwise sized from the pattern.
class BoardChoice {
 public:
  // Throws InputError if the header is too large for any board that `wanted` allows.
  BoardChoice(const RleHeader& header, Size wanted);

  // The most room that the cells can have: a live cell outside this is too large.
  [[nodiscard]] const Layout& roomiest() const { return roomiest_; }
  // The board unless the pattern is too large for it.
  [[nodiscard]] Size usual_size() const { return usual_.board; }
  [[nodiscard]] Layout choose(Size live_extent) const;

 private:
  Size header_size_;
  bool open_width_;
  bool open_height_;
  Layout usual_;
  Layout roomiest_;
};

}  // namespace life
