// Follows docs/core.md, "What happens at a boundary", step by step.
#include <utility>

#include "core/machine.hpp"
#include "interaction/shape.hpp"
#include "life/core/loader.hpp"

namespace life {
namespace {

// A software engine seeds any board in the time that the default core takes.
constexpr int software_seeding_frames = 2;

}  // namespace

bool CoreModel::Machine::cross_boundary() {
  edit_ = Edit::none;
  if (pen_.busy()) return false;
  Activity ended = std::exchange(world_replaced_, false) ? Activity::loading : Activity::none;
  if (job_.activity != Activity::none) {
    if (!job_ends_here()) return false;
    ended = job_.activity;
    finish_job();
  }

  const DueCommands due = waiting_.take_due();
  const ButtonState buttons = panel_.read();
  apply(due, buttons);
  decide_show(due, buttons, ended);
  place_view(due, buttons);
  const Path path = steer(buttons);

  if (start_board_edit(choose_board_edit(due, buttons), ended)) return false;
  if (ended != Activity::none || start_transfer()) return false;
  start_pen(buttons, path);
  return !due.has(Op::rule) && !setup_.reset_pressed;
}

bool CoreModel::Machine::job_ends_here() {
  return job_.activity == Activity::seeding ? --job_.boundaries_left == 0 : job_.finished;
}

void CoreModel::Machine::finish_job() {
  if (job_.activity == Activity::seeding) {
    world_.board = make_soup(world_.board.size(), setup_.soup);
    world_.generation = 0;
  }
  if (job_.activity == Activity::loading) finish_load();
  job_ = {};
}

void CoreModel::Machine::finish_load() {
  const LoadOutcome outcome = load_into(world_, files_.front());
  files_.pop_front();
  fault_ = outcome.fault;
  waiting_.drop_reseed_of_reset();
  if (outcome.fault == Cause::none) {
    accept_loaded_board(setup_.restoring);
  } else if (!outcome.in_header) {
    empty_board();
    origin_ = Origin::shows_own;
    home_is_void_ = true;
    setup_.mode = Mode::paused;
    waiting_.drop_mode_command();
  }
}

void CoreModel::Machine::accept_loaded_board(bool restoring) {
  origin_ = restoring ? Origin::drawn_on : Origin::loaded;
  if (!restoring) camera_.frame(world_.board);
}

void CoreModel::Machine::apply(const DueCommands& due, const ButtonState& buttons) {
  for (const auto& [group, command] : due.by_group) setup_.apply(command);
  if (const auto rule = due.argument_of(Op::rule)) world_.rule = rule_data_.rule(*rule);
  if (const auto edges = due.argument_of(Op::edges)) world_.edges = static_cast<Edges>(*edges & 1U);

  setup_.apply(buttons.acting, status_.speed);
  if (buttons.pressed.has(Button::edges)) {
    world_.edges = world_.edges == Edges::torus ? Edges::dead : Edges::torus;
  }
}

Edit CoreModel::Machine::choose_board_edit(const DueCommands& due, const ButtonState& buttons) {
  const Edit by_button = guard_.permit(buttons.pressed, origin_ == Origin::drawn_on);
  if (by_button == Edit::reseed) setup_.next_seed();
  if (by_button != Edit::none) return by_button;
  if (due.has(Op::clear)) return Edit::clear;
  if (due.has(Op::reseed)) return Edit::reseed;

  if (!showing_ || !ran_a_generation_ || !ash_watch_.note(status_.population)) return Edit::none;
  setup_.next_seed();
  return Edit::show_reseed;
}

bool CoreModel::Machine::start_board_edit(Edit edit, Activity ended) {
  if (std::exchange(home_is_void_, false) || edit != Edit::none) {
    camera_.forget_home(world_.board.size());
  }
  if (edit == Edit::none) return false;

  announce(edit);
  if (ended != Activity::loading) fault_ = Cause::none;
  origin_ = Origin::shows_own;
  ash_watch_.forget();
  if (edit == Edit::clear) {
    empty_board();
  } else {
    job_ = {Activity::seeding, schedule_ ? schedule_->seeding_frames() : software_seeding_frames};
  }
  return true;
}

bool CoreModel::Machine::start_transfer() {
  if (!files_.empty()) {
    job_ = {Activity::loading};
  } else if (waiting_.take_save()) {
    job_ = {Activity::saving};
  }
  return job_.activity != Activity::none;
}

void CoreModel::Machine::start_pen(const ButtonState& buttons, Path path) {
  const bool erases = buttons.down.has(Button::erase);
  const Button button = erases ? Button::erase : Button::draw;
  const Tool tool = erases ? Tool::brush : setup_.tool;
  const bool pressed = buttons.pressed.has(button);
  const bool wanted = tool == Tool::brush ? buttons.down.has(button) : pressed;
  if (!wanted || buttons.down.has(Button::grab)) return;

  const Board shape = shape_of_tool(tool, setup_.brush, setup_.orientation);
  if (tool == Tool::brush) {
    announce(pressed ? Edit::stroke : Edit::more_stroke);
    pen_.start_stroke(shape, pressed ? path.end : path.start, path.end, !erases);
  } else {
    announce(Edit::stamp);
    pen_.start_stamp(shape, path.end);
  }
  origin_ = Origin::drawn_on;
}

void CoreModel::Machine::announce(Edit edit) {
  edit_ = edit;
  if (edit_watcher_) edit_watcher_(edit, world_);
}

void CoreModel::Machine::empty_board() {
  world_.board = Board(world_.board.size());
  world_.generation = 0;
}

}  // namespace life
