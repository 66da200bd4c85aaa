#include "core/steering.hpp"

#include "core/argument.hpp"

namespace life {
namespace {

constexpr Zoom least_zoom_of_show{2};

constexpr Buttons steering_buttons{Button::draw,      Button::erase,    Button::grab,
                                   Button::pan_right, Button::pan_left, Button::pan_down,
                                   Button::pan_up};

int strides_panned(const Axis& axis, Buttons down) {
  const int strides = down.has(Button::fast) ? 8 : 2;
  return (down.has(axis.pan_forwards) ? strides : 0) - (down.has(axis.pan_backwards) ? strides : 0);
}

int doublings(Buttons acting) {
  if (acting.has(Button::zoom_in)) return 1;
  return acting.has(Button::zoom_out) ? -1 : 0;
}

}  // namespace

Steering::Steering(const Raster& raster, Size board, Zoom least_zoom, int view_bits)
    : viewport(raster.picture_size(), board, least_zoom),
      cursor(raster.picture_size(), raster.frame_ticks()),
      frame_ticks_(raster.frame_ticks()),
      view_bits_(view_bits),
      wanderer_(frame_ticks_) {}

void Steering::place_view(const DueCommands& due, const ButtonState& buttons,
                          bool board_was_resized, bool showing) {
  if (board_was_resized || due.reseed_is_from_reset) viewport.go_to_middle();
  if (due.reseed_is_from_reset) viewport.set_zoom({});
  if (const auto zoom = due.argument_of(Op::zoom)) {
    viewport.set_zoom({static_cast<int>(field(*zoom, 0, 3))});
  }
  if (const auto halvings = due.argument_of(Op::far_zoom)) {
    viewport.set_zoom({-static_cast<int>(field(*halvings, 0, 5))});
  }
  if (const auto x = due.argument_of(Op::view_x)) {
    viewport.put_at_first_pixel(sideways, signed_field(*x, 0, view_bits_));
  }
  if (const auto y = due.argument_of(Op::view_y)) {
    viewport.put_at_first_pixel(up_and_down, signed_field(*y, 0, view_bits_));
  }
  if (buttons.pressed.has(Button::centre)) viewport.go_home();
  if (showing && viewport.view().zoom.code < least_zoom_of_show.code) {
    viewport.set_zoom(least_zoom_of_show);
  }
}

Path Steering::steer(const ButtonState& buttons, Edges edges, bool showing) {
  const View& view = viewport.view();
  const int zoom_change = doublings(buttons.acting);
  const bool steered = showing || zoom_change != 0 || buttons.down.has_any(steering_buttons);
  if (steered) viewport.bring_onto_board(edges);
  const Point old_cursor = cursor.pixel();
  const Point start = view.cell_at(old_cursor);

  cursor.move(buttons, view.zoom);
  if (showing) cursor.hide();

  const Point wandering = wanderer_.wander(showing, view, viewport.area());
  const bool dragged = buttons.down.without(buttons.pressed).has(Button::grab);
  for (const Axis& axis : both_axes) {
    const std::int64_t drag = dragged ? axis.of(old_cursor) - axis.of(cursor.pixel()) : 0;
    const int panned = strides_panned(axis, buttons.down) * stride_in(view.picture) * frame_ticks_;
    viewport.pan(axis, panned + drag + axis.of(wandering));
  }
  viewport.zoom_about(cursor.pixel(), zoom_change);
  if (steered && edges != Edges::torus) viewport.bring_onto_board(edges);
  return {start, view.cell_at(cursor.pixel())};
}

}  // namespace life
