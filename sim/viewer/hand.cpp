#include "viewer/hand.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "machine/boards.hpp"
#include "output/text.hpp"
#include "viewer/editor.hpp"

namespace life::sim {
namespace {

std::optional<Size> torus_of(const WorldInfo& info) {
  return info.edges == Edges::torus ? info.board : std::nullopt;
}

Box live_box_of(const AnyWorld& world) {
  if (const World* const bounded = std::get_if<World>(&world)) return bounded->board.live_box();
  return std::get<UnboundedWorld>(world).plane.live_box();
}

Box moved(Box box, Point by) { return {{box.corner.x + by.x, box.corner.y + by.y}, box.size}; }

}  // namespace

InHand Hand::in_hand() const {
  if (drag_) return InHand::drag;
  if (pattern_) return InHand::pattern;
  return selection() ? InHand::selection : InHand::nothing;
}

std::string Hand::act(const Gesture& gesture) {
  using Kind = Gesture::Kind;
  switch (gesture.kind) {
    case Kind::start_selecting:
      editor_.check_can_edit();
      select(std::nullopt);
      drag_ = {cell_at_pointer(/*selects=*/true), editor_.view(), nullptr};
      return "";
    case Kind::press:
      return press();
    case Kind::release:
      return release();
    case Kind::nudge:
      return carry(gesture.cells, std::nullopt, /*is_nudge=*/true);
    case Kind::turn:
      if (!pattern_) return carry({}, gesture.turn, /*is_nudge=*/false);
      pattern_ = std::make_shared<const Clip>(turned(*pattern_, gesture.turn));
      return "";
    case Kind::erase:
      return erase_selection();
    case Kind::let_go:
      let_go();
      break;
  }
  return "";
}

std::string Hand::select_all() {
  const Box live = live_box_of(editor_.board_to_edit());
  return live.size == Size{} ? "There are no live cells to select" : select(live);
}

std::string Hand::hold(Clip pattern) {
  editor_.check_can_edit();
  select(std::nullopt);
  pattern_ = std::make_shared<const Clip>(std::move(pattern));
  return fmt::format("Holding {}. Click to paste, Q turns, M mirrors, Esc lets go",
                     counted(pattern_->cells.population(), "cell"));
}

bool Hand::let_go() {
  const bool had_something = in_hand() != InHand::nothing;
  end_drag();
  pattern_.reset();
  lifted_.reset();
  editor_.label().selection.reset();
  return had_something;
}

std::optional<Marks> Hand::look() {
  if (in_hand() == InHand::nothing) return std::nullopt;
  std::optional<Box> box = selection();
  if (drag_) box = dragged_box(*drag_);
  if (pattern_) box = box_round(cell_at_pointer(), pattern_->size);
  if (!box) return std::nullopt;
  return Marks{*box,
               drag_ ? drag_->moving : pattern_,
               editor_.view(),
               torus_of(editor_.facts().world),
               drag_ ? selection() : std::nullopt,
               editor_.status().settings.framed};
}

std::string Hand::select(std::optional<Box> box) {
  let_go();
  editor_.stop_following();
  editor_.label().selection = box;
  if (!box) return "";
  return fmt::format("Selected {}. Arrows or a drag move it, Q turns, M mirrors",
                     to_string(box->size));
}

std::string Hand::press() {
  const Point cell = cell_at_pointer();
  if (pattern_) {
    AnyWorld before = editor_.board_to_edit();
    AnyWorld after = before;
    put(after, *pattern_, box_round(cell, pattern_->size).corner);
    editor_.edit(std::move(before), std::move(after), "the paste");
    return "";
  }
  const std::optional<Box> box = selection();
  if (!box || !box_holds(*box, cell, editor_.facts().world)) {
    let_go();
    return "";
  }
  // The board waits, so that the cells that are picked up are the ones that are put down.
  editor_.check_can_edit();
  drag_ = {cell, editor_.view(), nullptr};
  editor_.command(hold_command(true));
  drag_->moving = std::make_shared<const Clip>(lift(editor_.board_to_edit(), *box).cells);
  return "";
}

std::string Hand::release() {
  if (!drag_) return "";
  const Drag drag = *drag_;
  const Point by = dragged_by(drag);
  const std::optional<Box> box = dragged_box(drag);
  end_drag();
  return drag.moving ? carry(by, std::nullopt, /*is_nudge=*/false) : select(box);
}

std::string Hand::erase_selection() {
  const std::optional<Box> box = selection();
  if (!box) return "";
  AnyWorld before = editor_.board_to_edit();
  AnyWorld after = before;
  erase(after, *box);
  const std::uint64_t cells = population_of(before) - population_of(after);
  editor_.edit(std::move(before), std::move(after), "the deletion");
  return "Deleted " + counted(cells, "cell");
}

std::string Hand::carry(Point by, std::optional<Turn> turn, bool is_nudge) {
  const std::optional<Box> from = selection();
  if (!from || (by == Point{} && !turn)) return "";
  AnyWorld before = editor_.board_to_edit();
  Lifted lifted = lift(before, *from);
  if (turn) lifted.cells = turned(lifted.cells, *turn);
  lifted.box = box_round(middle_of(moved(*from, by)), lifted.cells.size);

  AnyWorld after = before;
  erase(after, *from);
  put(after, lifted.covered, from->corner);
  lifted.covered = copy_of(after, lifted.box);
  put(after, lifted.cells, lifted.box.corner);

  // A row of nudges is one change, or a held arrow would soon use up all of undo.
  const bool goes_on = lifted.was_nudged && is_nudge;
  const bool mirrors = turn == Turn::mirror || turn == Turn::flip;
  const char* const name = mirrors ? "the mirroring" : turn ? "the turn" : "the move";
  const bool changed = editor_.edit(std::move(before), std::move(after), goes_on ? "" : name);
  lifted.was_nudged = is_nudge && (changed || goes_on);
  editor_.label().selection = lifted.box;
  lifted.moment.era = editor_.label().era;
  lifted_ = std::move(lifted);
  return "";
}

Hand::Lifted Hand::lift(const AnyWorld& world, Box box) const {
  const Moment now{editor_.facts().label.era, info_of(world).generation};
  if (lifted_ && lifted_->box == box && lifted_->moment == now) return *lifted_;
  return {copy_of(world, box), {{}, box.size}, box, now};
}

void Hand::end_drag() {
  if (std::exchange(drag_, std::nullopt)) editor_.command(hold_command(false));
}

std::optional<Box> Hand::selection() const { return editor_.facts().label.selection; }

Point Hand::cell_at_pointer(bool selects) {
  View view = editor_.view();
  Point pixel = editor_.pointer();
  const std::optional<Size> torus = torus_of(editor_.facts().world);
  if (torus && selects && editor_.status().settings.framed) {
    // It looks as if it had edges, so a selection stops at them.
    const auto [first, size] = pixels_of_framed(*torus, view);
    pixel = {std::clamp(pixel.x, first.x, first.x + size.width - 1),
             std::clamp(pixel.y, first.y, first.y + size.height - 1)};
  }
  if (torus && drag_) {
    // The core wraps the view's middle, which must not make the drag jump.
    const auto unwrap = [&](__int128_t Place::*axis, double side) {
      const double places = side * places_in_cell;
      const double laps = std::round((drag_->view.middle.*axis - view.middle.*axis) / places);
      view.middle.*axis += std::llround(laps * places);
    };
    unwrap(&Place::x, torus->width);
    unwrap(&Place::y, torus->height);
    drag_->view = view;
  }
  return view.cell_at(pixel);
}

Point Hand::dragged_by(const Drag& drag) {
  const Point cell = cell_at_pointer(/*selects=*/!drag.moving);
  return {cell.x - drag.anchor.x, cell.y - drag.anchor.y};
}

std::optional<Box> Hand::dragged_box(const Drag& drag) {
  const Point by = dragged_by(drag);
  if (drag.moving) {
    const std::optional<Box> box = selection();
    return box ? std::optional(moved(*box, by)) : std::nullopt;
  }
  // Below zoom 1, it takes all the cells of the pixels at both ends.
  Point anchor = drag.anchor;
  Point end{anchor.x + by.x, anchor.y + by.y};
  const std::int64_t rest = editor_.view().zoom.pixel_cells() - 1;
  (by.x < 0 ? anchor : end).x += rest;
  (by.y < 0 ? anchor : end).y += rest;
  return box_between(anchor, end, editor_.facts().world);
}

}  // namespace life::sim
