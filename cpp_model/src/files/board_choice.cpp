#include "files/board_choice.hpp"

#include <algorithm>

#include "files/placement.hpp"

namespace life {
namespace {

constexpr int margin = 64;
// A whole number of the words that boards are stored in.
constexpr int width_step = 64;

static_assert(max_board_side % width_step == 0, "rounding up must not pass the limit");

}  // namespace

Size with_margin(Size box) {
  const int width = std::min(box.width + 2 * margin, max_board_side);
  const int height = std::min(box.height + 2 * margin, max_board_side);
  return {(width + width_step - 1) / width_step * width_step, height};
}

BoardChoice::BoardChoice(const RleHeader& header, Size wanted)
    : header_size_(header.size), open_width_(wanted.width == 0), open_height_(wanted.height == 0) {
  usual_.board = {open_width_ ? default_board_size.width : wanted.width,
                  open_height_ ? default_board_size.height : wanted.height};
  usual_.corner = rle_corner(header, usual_.board);
  roomiest_.board = {open_width_ ? max_board_side : wanted.width,
                     open_height_ ? max_board_side : wanted.height};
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
