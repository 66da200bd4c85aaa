#include "viewer/input_queue.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace life::sim {
namespace {

constexpr Buttons pen_buttons{Button::draw, Button::erase};

// In pixels. A hand is no steadier than this.
constexpr double least_tolerance = 2;

double distance_to_segment(Point point, Point from, Point to) {
  const auto x = static_cast<double>(point.x - from.x);
  const auto y = static_cast<double>(point.y - from.y);
  const auto dx = static_cast<double>(to.x - from.x);
  const auto dy = static_cast<double>(to.y - from.y);
  const double along = from == to ? 0 : std::clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0., 1.);
  return std::hypot(x - along * dx, y - along * dy);
}

// A later level replaces an earlier one, so that a frame never has more commands than fit.
void put(FrameInput& frame, Command command, bool is_press) {
  if (!is_press) std::erase_if(frame.commands, [&](Command old) { return old.op == command.op; });
  frame.commands.push_back(command);
}

// Undo needs its snapshot before the core acts, so this cannot wait for the status.
Change change_by(Buttons pressed) {
  if (pressed.has(Button::clear)) return Change::clear;
  if (pressed.has(Button::reseed)) return Change::reseed;
  return pressed.has_any(pen_buttons) ? Change::stroke : Change::none;
}

}  // namespace

// A step back may take many frames' time. Presses add up meanwhile, but a held key's repeats do
// not.
void InputQueue::add(Input input) {
  const StepBack* const step = std::get_if<StepBack>(&input);
  StepBack* const last = waiting_.empty() ? nullptr : std::get_if<StepBack>(&waiting_.back());
  if (step != nullptr && last != nullptr && step->is_repeat) return;
  if (step != nullptr && last != nullptr && !last->is_repeat) {
    last->generations += step->generations;
  } else {
    waiting_.push_back(std::move(input));
  }
}

FrameInput InputQueue::take(const Status& status, InHand in_hand) {
  FrameInput frame;
  bool full = false;
  while (!full && !waiting_.empty()) {
    // Nudges add up too.
    const Buttons* const next = std::get_if<Buttons>(&waiting_.front());
    if (frame.gesture && (next == nullptr || !gestures_.moves_only_arrows(*next))) break;
    if (std::holds_alternative<Point>(waiting_.front())) {
      full = take_moves(status, frame);
      continue;
    }
    Input input = std::move(waiting_.front());
    waiting_.pop_front();
    if (const auto* buttons = std::get_if<Buttons>(&input)) {
      full = take_buttons(*buttons, in_hand, frame);
    } else if (const auto* pad = std::get_if<PadButtons>(&input)) {
      full = take_pad(*pad, frame);
    } else if (const auto* step = std::get_if<StepBack>(&input)) {
      frame.step_back = *step;
      full = true;
    } else {
      frame.task = std::get<Task>(std::move(input));
      full = true;
    }
  }
  if (!full && !frame.gesture) frame.gesture = gestures_.repeat(in_hand);
  frame.may_step = held_at_core().has_any({Button::step, Button::play});
  return frame;
}

// A drag fills the frame, since a release after it would reach the core first.
bool InputQueue::take_moves(const Status& status, FrameInput& frame) {
  const auto is_move = [](const Input& input) { return std::holds_alternative<Point>(input); };
  std::size_t moves =
      std::find_if_not(waiting_.begin(), waiting_.end(), is_move) - waiting_.begin();
  if (pen_is_down()) {
    moves = moves_in_line(moves, std::max(least_tolerance, status.zoom.cell_pixels() / 2.0));
  }
  pointer_ = std::get<Point>(waiting_[moves - 1]);
  waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(moves));

  frame.pointer = pointer_;
  put(frame, pointer_command(pointer_), /*is_press=*/false);
  return pen_is_down() || gestures_.held().has(Button::grab);
}

// A press fills the frame, since the core would not keep it in order with what follows.
bool InputQueue::take_buttons(Buttons held, InHand in_hand, FrameInput& frame) {
  const Buttons before = gestures_.for_core();
  std::optional<Gesture> gesture = gestures_.read(held, in_hand);
  const Buttons pressed = gestures_.for_core().without(before);
  frame.change = change_by(pressed);
  put(frame, buttons_command(gestures_.for_core()), pressed.any());
  if (!gesture) return pressed.any();

  const Point so_far = frame.gesture ? frame.gesture->cells : Point{};
  gesture->cells = {so_far.x + gesture->cells.x, so_far.y + gesture->cells.y};
  frame.gesture = gesture;
  return gesture->kind != Gesture::Kind::nudge;
}

bool InputQueue::take_pad(PadButtons held, FrameInput& frame) {
  const PadButtons pressed = held.without(std::exchange(pad_, held));
  frame.change = change_by(pad_meaning(pressed, pad_column(held)));
  put(frame, pad_command(held), pressed.any());
  return pressed.any();
}

Buttons InputQueue::held_at_core() const {
  return gestures_.for_core() | pad_meaning(pad_, pad_column(pad_));
}

bool InputQueue::pen_is_down() const {
  const Buttons held = held_at_core();
  return held.has_any(pen_buttons) && !held.has(Button::grab);
}

// How many of the first `moves` one straight stroke can stand for: at least one.
std::size_t InputQueue::moves_in_line(std::size_t moves, double tolerance) const {
  for (std::size_t last = 1; last < moves; ++last) {
    const Point end = std::get<Point>(waiting_[last]);
    for (std::size_t i = 0; i < last; ++i) {
      if (distance_to_segment(std::get<Point>(waiting_[i]), pointer_, end) > tolerance) return last;
    }
  }
  return moves;
}

}  // namespace life::sim
