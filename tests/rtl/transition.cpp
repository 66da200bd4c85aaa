#include "rtl/transition.hpp"

#include <algorithm>
#include <cstdlib>

namespace life::test {

bool Transition::by_hand() const {
  return before.activity == Activity::none && !after.showing &&
         std::ranges::all_of(commands, [](Op op) { return op >= Op::buttons && op <= Op::nudge; });
}

View Transition::view_before() const {
  View view = before.view;
  if (after.edges == Edges::torus) {
    const Size places{places_in_cell * board.width, places_in_cell * board.height};
    view.middle = cell_on_board(narrowed(view.middle), places, Edges::torus).value_or(Point{});
  }
  return view;
}

Point Transition::moved() const {
  if (after.view.middle == before.view.middle) return {};
  const Place from = view_before().middle;
  return narrowed(Place{after.view.middle.x - from.x, after.view.middle.y - from.y});
}

bool Transition::shows_effect_of(Button button) const {
  const std::int64_t pan = std::int64_t{16} * frame_ticks * after.zoom.step();
  const auto rate = [](Speed speed) { return 64 * speed.generations / speed.frames; };
  const bool mouse_moved = commands.contains(Op::pointer) || commands.contains(Op::nudge);
  switch (button) {
    case Button::draw:
    case Button::erase:
      return after.edit >= Edit::stamp && after.population != before.population;
    case Button::grab:
      return moved().x != 0 && moved().x == (before.cursor.x - after.cursor.x) * after.zoom.step();
    case Button::fast:
      return std::abs(moved().x) == 4 * pan;
    case Button::cursor_right:
      return !mouse_moved && after.cursor.x > before.cursor.x;
    case Button::cursor_left:
      return !mouse_moved && after.cursor.x < before.cursor.x;
    case Button::cursor_down:
      return !mouse_moved && after.cursor.y > before.cursor.y;
    case Button::cursor_up:
      return !mouse_moved && after.cursor.y < before.cursor.y;
    case Button::pan_right:
      return moved().x == pan;
    case Button::pan_left:
      return moved().x == -pan;
    case Button::pan_down:
      return moved().y == pan;
    case Button::pan_up:
      return moved().y == -pan;
    case Button::step:
      return after.mode == Mode::paused && after.generation == before.generation + 1;
    case Button::faster:
      return rate(after.speed) > rate(before.speed);
    case Button::slower:
      return rate(after.speed) < rate(before.speed);
    case Button::zoom_in:
      return after.zoom.code > before.zoom.code;
    case Button::zoom_out:
      return after.zoom.code < before.zoom.code;
    case Button::play:
      return after.mode != before.mode;
    case Button::clear:
      return after.edit == Edit::clear || after.question == Question::clear;
    case Button::reseed:
      return after.edit == Edit::reseed || after.question == Question::reseed;
    case Button::edges:
      return after.edges != before.edges;
    case Button::centre:
      return after.view.middle == after.home && before.view.middle != after.home;
    case Button::fit:
      return after.view.middle == after.home && after.home != before.home && after.settings.framed;
    case Button::dark:
    case Button::light:
      return after.settings.theme != before.settings.theme;
    default:
      return std::ranges::any_of(setting_rows, [&](const SettingRow& setting) {
        return setting.button == button &&
               setting.read(after.settings) != setting.read(before.settings);
      });
  }
}

TransitionWatcher::TransitionWatcher(const CoreModel& at_power_on, const Raster& raster) {
  next_.frame_ticks = raster.frame_ticks();
  next_.board = at_power_on.world().board.size();
  next_.after = {at_power_on.status(), at_power_on.interaction()};
}

std::optional<Transition> TransitionWatcher::watch(const sim::FrameRecord& frame,
                                                   const CoreModel& model) {
  for (const auto [op, argument] : frame.commands) {
    next_.commands.insert(op);
    if (op == Op::buttons) next_.buttons.set(Buttons::from_bits(argument % (1ULL << button_count)));
    if (op == Op::pad) next_.pad.set(PadButtons::from_bits(argument % (1U << pad_button_count)));
  }
  next_.before = next_.after;
  next_.after = {model.status(), model.interaction()};

  const bool job_goes_on = next_.before.activity != Activity::none &&
                           next_.after.activity == next_.before.activity &&
                           next_.after.edit == Edit::none;
  if (job_goes_on || next_.before.pen_busy) return std::nullopt;

  Transition acted = next_;
  next_.commands.clear();
  next_.buttons.pressed = {};
  next_.pad.pressed = {};
  return acted;
}

}  // namespace life::test
