#include "interaction/viewport.hpp"

#include <algorithm>
#include <utility>

#include "arithmetic.hpp"
#include "life/core/text_box.hpp"
#include "life/plane.hpp"

namespace life {
namespace {

constexpr Zoom zoom_of_empty_pattern{4};

}  // namespace

Place middle_of(Box cells) {
  constexpr __int128_t half = places_in_cell / 2;
  return {2 * half * cells.corner.x + half * cells.size.width,
          2 * half * cells.corner.y + half * cells.size.height};
}

Viewport::Viewport(Size picture, Size board, Zoom least_zoom)
    : least_on_board_(least_zoom),
      board_(board),
      view_(View::at_origin(picture)),
      home_(middle_of_board()) {}

void Viewport::set_board(std::optional<Size> board) {
  if (std::exchange(board_, board) != board) forget_home();
  set_zoom(view_.zoom);
}

void Viewport::resize_board(std::optional<Size> board) {
  if (!board_) set_board(board);
  board_ = board;
}

void Viewport::frame(Box live) {
  if (live.size.width == 0) {
    home_ = middle_of_board();
    view_.zoom = zoom_of_empty_pattern;
  } else {
    home_ = middle_of(live);
    view_.zoom = fitting_zoom(live.size);
  }
  go_home();
}

void Viewport::set_zoom(Zoom zoom) { view_.zoom.code = std::max(zoom.code, least_zoom().code); }

void Viewport::put_at_first_pixel(const Axis& axis, std::int64_t cell) {
  axis.of(view_.middle) = __int128_t{cell} * places_in_cell;
  pan(axis, axis.of(view_.picture) / 2);
}

void Viewport::bring_onto_board(Edges edges) {
  for (const Axis& axis : both_axes) {
    const __int128_t cells = board_ ? axis.of(*board_) : max_plane_coordinate;
    const __int128_t places = cells * places_in_cell;
    __int128_t& middle = axis.of(view_.middle);
    middle = edges == Edges::torus ? wrap(middle, places)
                                   : std::clamp(middle, board_ ? 0 : -places, places - 1);
  }
}

void Viewport::pan(const Axis& axis, std::int64_t pixels) {
  axis.of(view_.middle) += __int128_t{pixels} * view_.zoom.step();
}

void Viewport::zoom_about(Point pixel, int doublings) {
  const Place before = view_.place_at(pixel);
  // The buttons stop where the whole board shows, though a command may have gone further.
  const Zoom whole_board = board_ ? fitting_zoom(*board_) : least_zoom();
  const int least_code = std::min({whole_board.code, view_.zoom.code, 0});
  view_.zoom.code = std::clamp(view_.zoom.code + doublings, least_code, Zoom::codes - 1);
  const Place after = view_.place_at(pixel);
  for (const Axis& axis : both_axes) axis.of(view_.middle) += axis.of(before) - axis.of(after);
}

void Viewport::forget_home() { home_ = middle_of_board(); }

Box Viewport::area() const {
  if (board_) return {{}, *board_};
  return {{-(default_board_size.width / 2), -(default_board_size.height / 2)}, default_board_size};
}

Place Viewport::middle_of_board() const {
  if (!board_) return {};
  return {board_->width / 2 * places_in_cell, board_->height / 2 * places_in_cell};
}

Zoom Viewport::least_zoom() const { return board_ ? least_on_board_ : least_unbounded_zoom; }

Zoom Viewport::fitting_zoom(BoxSize cells) const {
  const int height_above_status_line = text_layout(view_.picture).framed_height;
  Zoom zoom{Zoom::codes - 1};
  const auto pixels = [&](__int128_t side) {
    if (zoom.cell_pixels() > 1) side += height_above_status_line / 32;
    return divide_up(side * places_in_cell, zoom.step());
  };
  while (zoom.code > least_zoom().code && (pixels(cells.width) > view_.picture.width ||
                                           pixels(cells.height) > height_above_status_line)) {
    --zoom.code;
  }
  return zoom;
}

}  // namespace life
