#include "interaction/camera.hpp"

#include <algorithm>

#include "arithmetic.hpp"

namespace life {
namespace {

constexpr Zoom zoom_of_empty_pattern{4};

Point middle_of(Size board) {
  return {board.width / 2 * places_in_cell, board.height / 2 * places_in_cell};
}

Zoom largest_zoom_for(Size cells, Size picture) {
  const int height_above_status_line = picture.height * 5 / 6;
  Zoom zoom{Zoom::codes - 1};
  while (zoom.code > 0 && (cells.width * zoom.cell_pixels() > picture.width ||
                           cells.height * zoom.cell_pixels() > height_above_status_line)) {
    --zoom.code;
  }
  return zoom;
}

}  // namespace

Camera::Camera(Size picture, Size board)
    : view_(View::at_origin(picture)), home_(middle_of(board)) {}

void Camera::frame(const Board& board) {
  const Box box = board.live_box();
  if (box.size.width == 0) {
    home_ = middle_of(board.size());
    view_.zoom = zoom_of_empty_pattern;
  } else {
    for (const Axis& axis : both_axes) {
      axis.of(home_) = (2 * axis.of(box.corner) + axis.of(box.size)) * (places_in_cell / 2);
    }
    view_.zoom = largest_zoom_for(box.size, view_.picture);
  }
  go_home();
}

void Camera::show_middle(Size board) { view_ = {view_.picture, middle_of(board), Zoom{}}; }

void Camera::put_at_first_pixel(const Axis& axis, std::int64_t cell) {
  axis.of(view_.middle) = cell * places_in_cell + axis.of(view_.picture) / 2 * view_.zoom.step();
}

void Camera::bring_onto(Size board, Edges edges) {
  for (const Axis& axis : both_axes) {
    const std::int64_t places = axis.of(board) * places_in_cell;
    std::int64_t& middle = axis.of(view_.middle);
    middle = edges == Edges::torus ? wrap(middle, places)
                                   : std::clamp<std::int64_t>(middle, 0, places - 1);
  }
}

void Camera::pan(const Axis& axis, std::int64_t pixels) {
  axis.of(view_.middle) += pixels * view_.zoom.step();
}

void Camera::zoom_about(Point pixel, int doublings) {
  const Point before = view_.place_at(pixel);
  view_.zoom.code = std::clamp(view_.zoom.code + doublings, 0, Zoom::codes - 1);
  const Point after = view_.place_at(pixel);
  for (const Axis& axis : both_axes) axis.of(view_.middle) += axis.of(before) - axis.of(after);
}

void Camera::forget_home(Size board) { home_ = middle_of(board); }

}  // namespace life
