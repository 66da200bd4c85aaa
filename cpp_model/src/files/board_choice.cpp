#include "files/board_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/placement.hpp"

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

Size largest_board_size(Size wanted) {
  return {wanted.width == 0 ? max_board_side : wanted.width,
          wanted.height == 0 ? max_board_side : wanted.height};
}

}  // namespace

Size usual_board_size(Size wanted) {
  return {wanted.width == 0 ? default_board_size.width : wanted.width,
          wanted.height == 0 ? default_board_size.height : wanted.height};
}

Layout place_extent(const Extent& live, Size wanted, Point corner) {
  Size board = usual_board_size(wanted);
  if (live.moved(corner).lies_within({{}, {board.width, board.height}})) return {board, corner};

  const Size room = largest_board_size(wanted);
  if (live.width() > room.width || live.height() > room.height) {
    throw InputError(
        Cause::too_large, "",
        fmt::format("the pattern is {}x{}, which is more than {}", live.width(), live.height(),
                    live.width() > room.width ? describe_limit("width", room.width)
                                              : describe_limit("height", room.height)));
  }
  const Size box{static_cast<int>(live.width()), static_cast<int>(live.height())};
  bool too_wide = box.width > board.width;
  bool too_tall = box.height > board.height;
  if (wanted == Size{}) too_wide = too_tall = too_wide || too_tall;
  if (too_wide) board.width = with_margin(box).width;
  if (too_tall) board.height = with_margin(box).height;
  const Point centred = centred_corner(box, board);
  return {board, {centred.x - live.first.x, centred.y - live.first.y}};
}

BoardChoice::BoardChoice(const RleHeader& header, Size wanted)
    : header_size_(header.size), open_width_(wanted.width == 0), open_height_(wanted.height == 0) {
  usual_.board = usual_board_size(wanted);
  usual_.corner = rle_corner(header, usual_.board);
  roomiest_.board = largest_board_size(wanted);
  roomiest_.corner = {open_width_ ? 0 : usual_.corner.x, open_height_ ? 0 : usual_.corner.y};
  check_header_fits(header, roomiest_.board);
}

Layout BoardChoice::choose(Size live_extent) const {
  const Size box{std::max(header_size_.width, live_extent.width),
                 std::max(header_size_.height, live_extent.height)};
  bool too_wide = header_size_.width > usual_.board.width ||
                  usual_.corner.x + live_extent.width > usual_.board.width;
  bool too_tall = header_size_.height > usual_.board.height ||
                  usual_.corner.y + live_extent.height > usual_.board.height;
  if (open_width_ && open_height_) too_wide = too_tall = too_wide || too_tall;

  const Size fitted = with_margin(box);
  const Point centred = centred_corner(box, fitted);
  Layout layout = usual_;
  if (too_wide) {
    layout.board.width = fitted.width;
    layout.corner.x = centred.x;
  }
  if (too_tall) {
    layout.board.height = fitted.height;
    layout.corner.y = centred.y;
  }
  return layout;
}

}  // namespace life
