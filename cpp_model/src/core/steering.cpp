#include "core/steering.hpp"

#include "core/argument.hpp"

namespace life {
namespace {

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

bool steers(const ButtonState& buttons) {
  return doublings(buttons.acting) != 0 || buttons.down.has_any(steering_buttons);
}

}  // namespace

bool takes_view_back(const ButtonState& buttons) {
  return steers(buttons) || buttons.pressed.has(Button::centre);
}

Steering::Steering(const Geometry& geometry, const BoardLimits& limits)
    : viewport(geometry.raster.picture_size(), geometry.board, limits.least_zoom),
      cursor(geometry.raster.picture_size(), geometry.raster.frame_ticks()),
      follower(geometry.patience),
      wanderer(geometry.raster.frame_ticks()),
      frame_ticks_(geometry.raster.frame_ticks()),
      limits_(limits) {}

bool Steering::place_view(const DueCommands& due, const ButtonState& buttons, const ViewCues& cues,
                          Edges edges, const Show& show) {
  if (cues.to_frame) viewport.frame(*cues.to_frame);
  if (cues.board_was_resized || due.reseed_is_from_reset || cues.show_moves_on) {
    viewport.go_to_middle();
  }
  if (due.reseed_is_from_reset) viewport.set_zoom({});
  if (cues.show_moves_on) viewport.set_zoom(least_zoom_of_show);
  if (const auto zoom = due.argument_of(Op::zoom)) {
    viewport.set_zoom({static_cast<int>(field(*zoom, 0, 3))});
  }
  if (const auto halvings = due.argument_of(Op::far_zoom)) {
    viewport.set_zoom({-static_cast<int>(field(*halvings, 0, limits_.far_zoom_bits))});
  }
  if (const auto x = due.argument_of(Op::view_x)) {
    viewport.put_at_first_pixel(sideways, signed_field(*x, 0, limits_.view_bits));
  }
  if (const auto y = due.argument_of(Op::view_y)) {
    viewport.put_at_first_pixel(up_and_down, signed_field(*y, 0, limits_.view_bits));
  }
  const bool glided = follow(cues.to_follow.value_or(Box{}), edges, show.is_on());
  if (buttons.pressed.has(Button::centre)) viewport.go_home();
  if (show.is_on() && viewport.view().zoom.code < least_zoom_of_show.code) {
    viewport.set_zoom(least_zoom_of_show);
  }
  return (cues.to_frame || glided) && !due.has(Op::view_x) && !due.has(Op::view_y);
}

bool Steering::follow(Box cells, Edges edges, bool showing) {
  const bool is_too_large =
      showing && viewport.fitting_zoom(cells.size).code < least_zoom_of_show.code;
  if (cells.size.width > 0 && !is_too_large) return follower.follow(cells, edges, viewport);
  follower.rest();
  return false;
}

Path Steering::steer(const ButtonState& buttons, Edges edges, const Show& show) {
  const View& view = viewport.view();
  const bool steered = show.is_on() || steers(buttons);
  if (steered) viewport.bring_onto_board(edges);
  const Point old_cursor = cursor.pixel();
  const Point start = view.cell_at(old_cursor);

  cursor.move(buttons, view.zoom);
  if (show.is_on()) cursor.hide();

  const Point wandering =
      wanderer.wander(show.is_on() && show.showpiece() == 0, view, viewport.area());
  const bool dragged = buttons.down.without(buttons.pressed).has(Button::grab);
  for (const Axis& axis : both_axes) {
    const std::int64_t drag = dragged ? axis.of(old_cursor) - axis.of(cursor.pixel()) : 0;
    const int panned = strides_panned(axis, buttons.down) * stride_in(view.picture) * frame_ticks_;
    viewport.pan(axis, panned + drag + axis.of(wandering));
  }
  viewport.zoom_about(cursor.pixel(), doublings(buttons.acting));
  if (steered && edges != Edges::torus) viewport.bring_onto_board(edges);
  return {start, view.cell_at(cursor.pixel())};
}

}  // namespace life
