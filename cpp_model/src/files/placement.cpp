#include "files/placement.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace life {
namespace {

constexpr int margin = 64;
// A whole number of the words that boards are stored in.
constexpr int width_step = 64;

static_assert(max_board_side % width_step == 0, "rounding up must not pass the limit");

// The board for a pattern that does not fit the default one.
Size with_margin(Size box) {
  const int width = std::min(box.width + 2 * margin, max_board_side);
  const int height = std::min(box.height + 2 * margin, max_board_side);
  return {(width + width_step - 1) / width_step * width_step, height};
}

std::string describe_limit(BoxSize room, bool too_wide) {
  const std::string_view dimension = too_wide ? "width" : "height";
  const std::int64_t cells = too_wide ? room.width : room.height;
  if (cells > max_board_side) return fmt::format("the {} of an unbounded board", dimension);
  if (cells < max_board_side) return fmt::format("the board's {} of {} cells", dimension, cells);
  return fmt::format(
      "the largest board's {} of {} cells; only an unbounded board is larger, as with the hashlife "
      "engine",
      dimension, cells);
}

}  // namespace

Point first_cell_of(const TextHeader& header, Size board, bool has_grid) {
  const bool has_size = has_area(header.size);
  const Size box = has_size ? header.size : Size{1, 1};
  if (header.position) {
    const Point origin = golly_origin(board);
    const Point corner{origin.x + header.position->x, origin.y + header.position->y};
    return extent_of({corner, box}).lies_within(extent_of({{}, board}))
               ? corner
               : centred_corner(box, board);
  }
  if (has_size) return centred_corner(box, board);
  // Only a grid is a size in itself. Otherwise most of the board is left for the cells.
  return has_grid && !header.is_plaintext ? Point{} : Point{board.width / 4, board.height / 4};
}

Layout place_extent(const Extent& box, Size wanted, Point corner) {
  Size board = with_open_sides(wanted, default_board_size);
  if (box.moved(corner).lies_within(extent_of({{}, board}))) return {board, corner};

  const Size room = with_open_sides(wanted, largest_board_size);
  if (!box.fits(room)) {
    throw InputError(Cause::too_large, "",
                     fmt::format("the pattern is {}x{}, which is more than {}", box.width(),
                                 box.height(), describe_limit(room, box.width() > room.width)));
  }
  const Size size{static_cast<int>(box.width()), static_cast<int>(box.height())};
  bool too_wide = size.width > board.width;
  bool too_tall = size.height > board.height;
  if (wanted == Size{}) too_wide = too_tall = too_wide || too_tall;
  if (too_wide) board.width = with_margin(size).width;
  if (too_tall) board.height = with_margin(size).height;
  const Point centred = centred_corner(size, board);
  return {board, {centred.x - box.first.x, centred.y - box.first.y}};
}

void Room::take_run(Point first, std::int64_t length, const TextCursor& text) {
  live_.include({first, {first.x + length, first.y + 1}});
  const Point reach = corner_ ? live_.moved(*corner_).end : Point{live_.width(), live_.height()};
  const bool too_wide = reach.x > size_.width;
  if (!too_wide && reach.y <= size_.height) return;
  text.refuse(Cause::too_large, "a live cell lies beyond " + describe_limit(size_, too_wide));
}

}  // namespace life
