#include "files/plaintext.hpp"

#include <algorithm>

#include "files/rle_header.hpp"

namespace life {
namespace {

// Calls `visit(cell, text)` for each live cell, with `text` at its character.
template <typename Visit>
void for_each_live_cell(TextCursor text, Visit visit) {
  for (std::int64_t y = 0; !text.at_end(); text.take('\r'), text.take('\n')) {
    text.skip_blanks();
    if (text.take('!')) {
      text.skip_to_line_end();
      continue;
    }
    for (std::int64_t x = 0; !text.at_line_end(); ++x) {
      const char c = text.peek();
      if (c == 'O' || c == 'o' || c == '*') {
        visit(Point{x, y}, text);
      } else if (c != '.') {
        text.refuse_as_not(Cause::format, ". or O in a row of plaintext");
      }
      text.next();
      text.skip_blanks();
    }
    ++y;
  }
}

// `reach` is a live cell's distance from the first column and row that `room` has.
void check_within(Size room, Point reach, const TextCursor& text) {
  const bool too_wide = reach.x >= room.width;
  if (!too_wide && reach.y < room.height) return;
  text.refuse(Cause::too_large,
              "a live cell lies beyond " + (too_wide ? describe_limit("width", room.width)
                                                     : describe_limit("height", room.height)));
}

}  // namespace

std::optional<TextCursor> find_plaintext(std::string_view file) {
  TextCursor text(without_byte_order_mark(file));
  text.skip_blanks_and_line_ends();
  if (std::string_view("!.O*").find(text.peek()) == std::string_view::npos) return std::nullopt;
  return text;
}

void send_plaintext_cells(TextCursor rows, Size room, CellSink& sink) {
  std::optional<Point> first;
  Point last;
  for_each_live_cell(rows, [&](Point cell, const TextCursor& text) {
    first = first ? Point{std::min(first->x, cell.x), first->y} : cell;
    last = {std::max(last.x, cell.x), cell.y};
    check_within(room, {last.x - first->x, last.y - first->y}, text);
    sink.take_run(cell, 1);
  });
}

Board read_plaintext(TextCursor rows, const Layout& layout) {
  Board board(layout.board);
  for_each_live_cell(rows, [&](Point cell, const TextCursor& text) {
    const Point place{layout.corner.x + cell.x, layout.corner.y + cell.y};
    check_within(layout.board, place, text);
    board.set(place.x, place.y, true);
  });
  return board;
}

}  // namespace life
