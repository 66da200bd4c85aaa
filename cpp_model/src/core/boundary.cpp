// Follows docs/core.md, "What happens at a boundary", step by step.
#include <utility>

#include "core/machine.hpp"
#include "interaction/shape.hpp"

namespace life {
namespace {

// A software engine seeds any board in the time that the default core takes.
constexpr int software_seeding_frames = 2;

Edges edges_after(Edges edges) {
  if (edges == Edges::torus) return Edges::dead;
  return edges == Edges::dead ? Edges::open : Edges::torus;
}

}  // namespace

bool CoreModel::Machine::cross_boundary() {
  edit_ = Edit::none;
  if (xl_ ? xl_->progress.pen_busy : pen_.busy()) return false;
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
  const Edit edit = choose_board_edit(due, buttons);
  if (edit != Edit::none) take_chosen_size();
  if (edit == Edit::reseed || edit == Edit::show_reseed) take_chosen_edges();
  place_view(due, buttons);
  const Path path = steer(buttons);

  if (start_board_edit(edit, ended)) return false;
  if (ended != Activity::none || start_transfer()) return false;
  start_pen(buttons, path);
  return !due.has(Op::rule) && !setup_.reset_pressed;
}

bool CoreModel::Machine::job_ends_here() {
  return job_.activity == Activity::seeding && !xl_ ? --job_.boundaries_left == 0 : job_.finished;
}

void CoreModel::Machine::finish_job() {
  if (job_.activity == Activity::seeding) {
    cells_.fill(setup_.soup);
    if (xl_) xl_->pictures.drop_all();
  }
  if (job_.activity == Activity::loading) finish_load();
  job_ = {};
}

void CoreModel::Machine::finish_load() {
  const LoadOutcome outcome = xl_ ? hardware_->load_and_resize(files_.front(), setup_.chosen_size)
                                  : cells_.load(files_.front());
  const bool is_mem = files_.front().kind != FileKind::rle;
  files_.pop_front();
  fault_ = outcome.fault;
  waiting_.drop_reseed_of_reset();
  if (outcome.fault != Cause::none && outcome.in_header) return;

  if (xl_) xl_->pictures.drop_all();
  if (outcome.fault == Cause::none) {
    if (xl_) camera_.resize_board(hardware_->world().board.size());
    if (is_mem) cells_.set_edges(setup_.chosen_edges);
    accept_loaded_board(setup_.restoring);
  } else {
    take_chosen_size();
    cells_.fill(std::nullopt);
    origin_ = Origin::shows_own;
    home_is_void_ = true;
    setup_.mode = Mode::paused;
    waiting_.drop_mode_command();
  }
}

void CoreModel::Machine::accept_loaded_board(bool restoring) {
  origin_ = restoring ? Origin::drawn_on : Origin::loaded;
  if (restoring) return;
  const Box live = cells_.live_box();
  camera_.frame(live);
  if (live.size.width == 0) setup_.mode = Mode::paused;  // it is for drawing on
}

void CoreModel::Machine::take_chosen_size() {
  if (!xl_ || cells_.board() == setup_.chosen_size) return;
  hardware_->resize(setup_.chosen_size);
  camera_.resize_board(setup_.chosen_size);
  resized_ = true;
}

void CoreModel::Machine::take_chosen_edges() {
  if (!cells_.board() && !setup_.plane_soups) {
    software_->replace(World{Board(default_board_size), cells_.rule()});
    camera_.set_board(default_board_size);
    resized_ = true;
  }
  cells_.set_edges(setup_.chosen_edges);
}

void CoreModel::Machine::apply(const DueCommands& due, const ButtonState& buttons) {
  for (const auto& [group, command] : due.by_group) setup_.apply(command);
  if (const auto rule = due.argument_of(Op::rule)) {
    if (!cells_.set_rule(rule_data_.rule(*rule))) fault_ = Cause::rule;
  }
  if (due.has(Op::edges)) cells_.set_edges(setup_.chosen_edges);

  setup_.apply(buttons.acting, status_.speed);
  if (buttons.pressed.has(Button::edges) && cells_.board()) {
    setup_.chosen_edges = edges_after(cells_.edges());
    cells_.set_edges(setup_.chosen_edges);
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
    camera_.forget_home();
  }
  if (edit == Edit::none) return false;

  edit_ = edit;
  if (ended != Activity::loading) fault_ = Cause::none;
  origin_ = Origin::shows_own;
  ash_watch_.forget();
  // The hardware's board counts as generation 0 from a seeding's start.
  if (edit == Edit::clear || hardware_) cells_.fill(std::nullopt);
  if (edit != Edit::clear) {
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
    edit_ = pressed ? Edit::stroke : Edit::more_stroke;
    // From further out than any board needs, one drag could cross a billion cells.
    const bool is_dot = pressed || camera_.view().zoom.code < least_bounded_zoom.code;
    pen_.start_stroke(shape, is_dot ? path.end : path.start, path.end, !erases);
  } else {
    edit_ = Edit::stamp;
    pen_.start_stamp(shape, path.end);
  }
  origin_ = Origin::drawn_on;
}

}  // namespace life
