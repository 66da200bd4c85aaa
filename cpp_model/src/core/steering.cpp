// Follows docs/interaction.md, "The view and the cursor", whose steps the numbers name.
#include <utility>

#include "core/argument.hpp"
#include "core/machine.hpp"

namespace life {
namespace {

constexpr Zoom least_zoom_of_show{2};
constexpr int pan_pixels = 16;  // a tick
constexpr int fast_pan_pixels = 64;

constexpr Buttons steering_buttons{Button::draw,      Button::erase,    Button::grab,
                                   Button::pan_right, Button::pan_left, Button::pan_down,
                                   Button::pan_up};

int pixels_panned(const Axis& axis, Buttons down) {
  const int pixels = down.has(Button::fast) ? fast_pan_pixels : pan_pixels;
  return (down.has(axis.pan_forwards) ? pixels : 0) - (down.has(axis.pan_backwards) ? pixels : 0);
}

int doublings(Buttons acting) {
  if (acting.has(Button::zoom_in)) return 1;
  return acting.has(Button::zoom_out) ? -1 : 0;
}

}  // namespace

void CoreModel::Machine::decide_show(const DueCommands& due, const ButtonState& buttons,
                                     Activity ended) {
  const bool input =
      due.has_input || ended == Activity::loading || buttons.down.without({Button::show}).any();
  const bool show_1 = (due.argument_of(Op::show).value_or(0) & 1U) != 0;
  const bool turned_on = buttons.pressed.has(Button::show) && setup_.show;
  idle_timer_.update(input, due.has(Op::reset) || setup_.reset_pressed || show_1 || turned_on);

  showing_ = setup_.show && idle_timer_.left_alone() && setup_.mode == Mode::playing &&
             origin_ == Origin::shows_own;
  if (!showing_) ash_watch_.forget();
}

// Steps 2 to 4.
void CoreModel::Machine::place_view(const DueCommands& due, const ButtonState& buttons) {
  if (std::exchange(resized_, false) || due.reseed_is_from_reset) camera_.go_to_middle();
  if (due.reseed_is_from_reset) camera_.set_zoom({});
  if (const auto zoom = due.argument_of(Op::zoom)) {
    camera_.set_zoom({static_cast<int>(field(*zoom, 0, 3))});
  }
  if (const auto halvings = due.argument_of(Op::far_zoom)) {
    camera_.set_zoom({-static_cast<int>(field(*halvings, 0, 5))});
  }
  const int view_bits = hardware_ ? 16 : 48;
  if (const auto x = due.argument_of(Op::view_x)) {
    camera_.put_at_first_pixel(sideways, signed_field(*x, 0, view_bits));
  }
  if (const auto y = due.argument_of(Op::view_y)) {
    camera_.put_at_first_pixel(up_and_down, signed_field(*y, 0, view_bits));
  }
  if (buttons.pressed.has(Button::centre)) camera_.go_home();
  if (showing_ && camera_.view().zoom.code < least_zoom_of_show.code) {
    camera_.set_zoom(least_zoom_of_show);
  }
}

// Steps 5 to 9.
CoreModel::Machine::Path CoreModel::Machine::steer(const ButtonState& buttons) {
  const View& view = camera_.view();
  const int zoom_change = doublings(buttons.acting);
  const bool steered = showing_ || zoom_change != 0 || buttons.down.has_any(steering_buttons);
  if (steered) camera_.bring_onto_board(cells_.edges());
  const Point old_cursor = cursor_.pixel();
  const Point start = view.cell_at(old_cursor);

  cursor_.move(buttons, view.zoom);
  if (showing_) cursor_.hide();

  const Point wandering = wanderer_.wander(showing_, view, camera_.area());
  const bool dragged = buttons.down.without(buttons.pressed).has(Button::grab);
  for (const Axis& axis : both_axes) {
    const std::int64_t drag = dragged ? axis.of(old_cursor) - axis.of(cursor_.pixel()) : 0;
    const int panned = pixels_panned(axis, buttons.down) * raster_.frame_ticks();
    camera_.pan(axis, panned + drag + axis.of(wandering));
  }
  camera_.zoom_about(cursor_.pixel(), zoom_change);
  if (steered && cells_.edges() != Edges::torus) camera_.bring_onto_board(cells_.edges());
  return {start, view.cell_at(cursor_.pixel())};
}

}  // namespace life
