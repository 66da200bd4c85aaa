// Where a pattern goes on a board: docs/spec/formats.md, "Placement" and "Choosing a board".
#pragma once

#include <optional>
#include <string>

#include "files/cell_sink.hpp"
#include "files/text_header.hpp"
#include "life/board.hpp"

namespace life {

// The board cell that Golly calls 0,0.
[[nodiscard]] constexpr Point golly_origin(Size board) {
  return {board.width / 2, board.height / 2};
}

// What Golly calls the board's top left cell.
[[nodiscard]] constexpr Point golly_corner(BoxSize board) {
  return {-(board.width / 2), -(board.height / 2)};
}

// The corner of a centred box. As in Golly, each half is rounded down by itself.
[[nodiscard]] constexpr Point centred_corner(BoxSize box, Size board) {
  return {board.width / 2 - box.width / 2, board.height / 2 - box.height / 2};
}

[[nodiscard]] constexpr bool has_area(BoxSize size) { return size.width > 0 && size.height > 0; }

[[nodiscard]] constexpr bool fits(BoxSize box, BoxSize room) {
  return box.width <= room.width && box.height <= room.height;
}

// `wanted`, with that of `other` for a side that is 0.
[[nodiscard]] constexpr Size with_open_sides(Size wanted, Size other) {
  return {wanted.width == 0 ? other.width : wanted.width,
          wanted.height == 0 ? other.height : wanted.height};
}

inline constexpr Size largest_board_size{max_board_side, max_board_side};

struct Layout {
  Size board;
  Point corner;  // where the file's 0,0 goes
};

// Where the first cell of RLE or plaintext goes, for a loader that cannot look ahead.
[[nodiscard]] Point first_cell_of(const TextHeader& header, Size board, bool has_grid);

// A side of `wanted` that is 0 is the default board's if the box fits that, and is otherwise sized
// from the box. The file's 0,0 goes to `corner` if the box then lies on the board, and otherwise
// the box is centred. Throws InputError if no board has room.
[[nodiscard]] Layout place_extent(const Extent& box, Size wanted, Point corner);

// Refuses the first live cell of a text for which there is no room, at its place in the text.
class Room {
 public:
  // For cells that are placed once they have been measured.
  explicit Room(BoxSize size) : size_(size) {}
  explicit Room(const Layout& layout) : size_(layout.board), corner_(layout.corner) {}

  void take_run(Point first, std::int64_t length, const TextCursor& text);

 private:
  BoxSize size_;
  std::optional<Point> corner_;
  Extent live_;
};

}  // namespace life
