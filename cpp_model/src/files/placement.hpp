// Where a pattern goes on a board: docs/formats.md, "Placement".
#pragma once

#include "files/rle_header.hpp"
#include "life/board.hpp"

namespace life {

// The board cell that Golly calls 0,0.
[[nodiscard]] constexpr Point golly_origin(Size board) {
  return {board.width / 2, board.height / 2};
}

// What Golly calls the board's top left cell.
[[nodiscard]] constexpr Point golly_corner(Size board) {
  return {-(board.width / 2), -(board.height / 2)};
}

// The corner of a centred box. As in Golly, each half is rounded down by itself.
[[nodiscard]] constexpr Point centred_corner(Size box, Size board) {
  return {board.width / 2 - box.width / 2, board.height / 2 - box.height / 2};
}

[[nodiscard]] Point rle_corner(const RleHeader& header, Size board);

}  // namespace life
