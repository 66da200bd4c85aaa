#include "core/front.hpp"

#include <algorithm>
#include <utility>

#include "core/argument.hpp"
#include "interaction/shape.hpp"
#include "life/core/text_box.hpp"
#include "picture/cursor_painter.hpp"
#include "picture/help.hpp"
#include "picture/status_line.hpp"

namespace life {
namespace {

bool knows(const BoardLimits& limits, Op op) {
  if (op == Op::far_zoom) return limits.least_zoom.code < 0;
  const CommandRow* const row = find_command(op);
  return row != nullptr && (row->only == Only::none || row->only == limits.own_commands);
}

Point pixel_pair(std::uint64_t argument) {
  return {signed_field(argument, 0, 16), signed_field(argument, 16, 16)};
}

Edges edges_after(Edges edges) {
  if (edges == Edges::torus) return Edges::dead;
  return edges == Edges::dead ? Edges::open : Edges::torus;
}

// With no ages there is no action, and no soup is quiet.
std::int64_t least_action(const Geometry& geometry, const BoardLimits& limits) {
  const auto [width, height] = geometry.raster.picture_size();
  return limits.has_ages ? geometry.patience * (4 + width * height / 32768) : 0;
}

}  // namespace

Front::Front(const Geometry& geometry, CoreBoard& board)
    : board_(board),
      limits_(board.limits()),
      button_decoder_(geometry.raster.frame_ticks()),
      confirmation_(geometry.patience),
      steering_(geometry, limits_),
      show_(geometry.patience, least_action(geometry, limits_)),
      frame_ticks_(geometry.raster.frame_ticks()),
      picture_(black_picture(geometry.raster.picture_size())) {
  registers_.chosen_size = geometry.board;
  if (!board.size()) steering_.viewport.set_board(std::nullopt);
}

void Front::send(Command command) {
  const auto [op, argument] = command;
  if (!knows(limits_, op)) return;
  waiting_.add(command);

  // Nothing reads these parts before the next acting boundary.
  if (op == Op::buttons) button_decoder_.hold(Buttons::from_bits(field(argument, 0, button_count)));
  if (op == Op::pad) {
    button_decoder_.hold(PadButtons::from_bits(field(argument, 0, pad_button_count)));
  }
  if (op == Op::pointer) steering_.cursor.point_at(pixel_pair(argument));
  if (op == Op::nudge) steering_.cursor.nudge(pixel_pair(argument));
  if (op == Op::rule_data) rule_data_.store(argument);
}

void Front::adopt_world(bool restoring) {
  jobs_.abandon();
  pen_.abandon();
  waiting_.drop_board_command();
  world_adopted_ = true;
  fault_ = Cause::none;
  steering_.viewport.set_board(board_.size());
  accept_loaded_board(restoring);
}

void Front::next_frame() {
  const Handover handover = board_.begin_frame();
  if (handover.step_ended) registers_.mode = Mode::paused;
  edit_ = Edit::none;
  const bool may_step = !handover.still_drawing && !pen_.busy() && cross_boundary();

  pen_worked_ = handover.still_drawing || pen_.busy();
  if (pen_.busy()) {
    board_.draw(pen_.work(board_.size(), board_.edges(), limits_.pen_visits),
                pen_.draws_live_cells());
  }

  report_ =
      board_.run_frame({demand(may_step), pen_worked_, jobs_.busy(), view(), look()}, picture_);
  if (report_.step_ended) registers_.mode = Mode::paused;
  stepped_ = report_.generation != status_.generation;
  show_.add(report_.action);
  report_status();
  if (!registers_.settings.plain) paint_overlays();
}

bool Front::is_at_rest() const {
  return !fit_waits_ && steering_.follower.has_arrived() &&
         (!show_.is_idle() || fade_ == full_fade);
}

Interaction Front::interaction() const {
  return {.view = view(),
          .home = steering_.viewport.home(),
          .cursor = steering_.cursor.pixel(),
          .cursor_shows = steering_.cursor.shows(),
          .edit = edit_,
          .pen_busy = pen_.busy()};
}

// Follows docs/spec/core.md, "What happens at a boundary", step by step.
bool Front::cross_boundary() {
  Boundary boundary{.ended = jobs_.cross_boundary()};
  if (jobs_.busy()) return false;
  if (boundary.ended == Activity::seeding) finish_seeding();
  if (boundary.ended == Activity::loading) finish_load(boundary);
  if (std::exchange(world_adopted_, false)) boundary.ended = Activity::loading;

  boundary.due = waiting_.take_due();
  boundary.buttons = button_decoder_.read();
  write_registers(boundary);
  decide_show(boundary);
  edit_ = choose_board_edit(boundary);
  move_fade();
  find_live_cells(boundary);
  if (edit_ != Edit::none) resize_for_fresh_world(boundary, /*is_soup=*/edit_ != Edit::clear);
  boundary.view.show_moves_on = edit_ == Edit::show_reseed;
  registers_.settings.framed |=
      steering_.place_view(boundary.due, boundary.buttons, boundary.view, board_.edges(), show_);
  const Path path = steering_.steer(boundary.buttons, board_.edges(), show_);

  // Not sooner, as `centre` still finds the old home at this boundary.
  if (boundary.load_aborted || edit_ != Edit::none) steering_.viewport.forget_home();
  if (edit_ != Edit::none) {
    start_board_edit(boundary);
    return false;
  }
  if (boundary.ended != Activity::none) return false;
  start_transfer();
  if (jobs_.busy()) return false;
  edit_ = pen_.start(boundary.buttons, registers_.settings, path, view().zoom);
  if (edit_ != Edit::none) origin_ = Origin::drawn_on;
  return !boundary.due.has(Op::rule) && !registers_.reset_pressed;
}

void Front::finish_seeding() {
  if (show_.showpiece() == 0) return board_.finish_seeding(registers_.soup());
  board_.finish_seeding({.density = 0});
  board_.draw(cells_of_showpiece(show_.showpiece(), board_.size()), /*alive=*/true);
}

void Front::finish_load(Boundary& boundary) {
  const PatternFile file = jobs_.take_file();
  const LoadOutcome outcome = board_.load(file, registers_.chosen_size);
  fault_ = outcome.fault;
  waiting_.drop_reseed_of_reset();
  if (outcome.spares_board()) return;

  if (outcome.fault == Cause::none) {
    steering_.viewport.resize_board(board_.size());
    if (file.kind != FileKind::rle) board_.set_edges(registers_.chosen_edges);
    accept_loaded_board(registers_.settings.restoring);
  } else {
    resize_for_fresh_world(boundary, /*is_soup=*/false);
    board_.clear();
    origin_ = Origin::shows_own;
    boundary.load_aborted = true;
    registers_.mode = Mode::paused;
    waiting_.drop_mode_command();
  }
}

void Front::accept_loaded_board(bool restoring) {
  origin_ = restoring ? Origin::drawn_on : Origin::loaded;
  if (restoring) return;
  loaded_cells_ = board_.live_box();
  if (loaded_cells_->size.width == 0) registers_.mode = Mode::paused;  // it is for drawing on
}

void Front::resize_for_fresh_world(Boundary& boundary, bool is_soup) {
  const std::optional<Size> before = board_.size();
  board_.resize_for_fresh_world(registers_, is_soup);
  boundary.view.board_was_resized |= board_.size() != before;
  steering_.viewport.resize_board(board_.size());
  if (is_soup) board_.set_edges(registers_.chosen_edges);
}

void Front::write_registers(const Boundary& boundary) {
  for (const auto& [group, command] : boundary.due.by_group) registers_.apply(command);
  if (const auto rule = boundary.due.argument_of(Op::rule)) {
    board_.set_rule(rule_data_.rule(*rule));
  }
  if (boundary.due.has(Op::edges)) board_.set_edges(registers_.chosen_edges);

  registers_.apply(boundary.buttons.acting, status_.speed);
  if (takes_view_back(boundary.buttons)) registers_.settings.follow = false;
  if (boundary.buttons.pressed.has(Button::edges) && board_.size()) {
    registers_.chosen_edges = edges_after(board_.edges());
    board_.set_edges(registers_.chosen_edges);
  }
}

void Front::decide_show(const Boundary& boundary) {
  const DueCommands& due = boundary.due;
  const bool input = due.has_input || boundary.ended == Activity::loading ||
                     boundary.buttons.down.without({Button::show}).any();
  const bool turned_on = (due.argument_of(Op::show).value_or(0) & 1U) != 0 ||
                         (boundary.buttons.pressed.has(Button::show) && registers_.settings.show);
  show_.decide({.input = input,
                .own_button_down = boundary.buttons.down.has(Button::show),
                .left_alone_at_once = turned_on || due.has(Op::reset) || registers_.reset_pressed,
                .allowed = registers_.settings.show &&
                           mode_in_force(registers_.mode, registers_.settings) == Mode::playing &&
                           origin_ == Origin::shows_own,
                .chosen_theme = registers_.settings.theme});
}

Edit Front::choose_board_edit(const Boundary& boundary) {
  Edit asked = confirmation_.permit(boundary.buttons.pressed, origin_ == Origin::drawn_on);
  if (asked == Edit::reseed) registers_.next_seed();
  if (asked == Edit::none && boundary.due.has(Op::clear)) asked = Edit::clear;
  if (asked == Edit::none && boundary.due.has(Op::reseed)) asked = Edit::reseed;
  if (asked != Edit::none) {
    show_.end_scene();
    return asked;
  }

  const auto group = stepped_ ? show_.note(report_.population) : std::nullopt;
  if (group) steering_.wanderer.turn_towards(group->action);
  if (!group || !group->ends_scene) return Edit::none;
  show_.move_on(board_.rule() == Rule{});
  if (show_.showpiece() == 0) registers_.next_seed();
  return Edit::show_reseed;
}

void Front::find_live_cells(Boundary& boundary) {
  ViewCues& cues = boundary.view;
  cues.to_frame = std::exchange(loaded_cells_, std::nullopt);
  // A late answer must not undo what the user has done since.
  if (boundary.ended == Activity::loading || edit_ != Edit::none ||
      takes_view_back(boundary.buttons) || boundary.due.has(Op::follow)) {
    fit_waits_ = false;
  }
  if (const bool pressed = boundary.buttons.pressed.has(Button::fit); pressed || fit_waits_) {
    const std::optional<Box> live = board_.cells_to_fit(pressed);
    fit_waits_ = !live;
    if (live && live->size.width > 0) cues.to_frame = live;
  }
  const bool follows = show_.is_on() ? show_.showpiece() != 0 : registers_.settings.follow;
  if (follows && edit_ == Edit::none) cues.to_follow = board_.cells_to_follow(cues.to_frame);
}

void Front::move_fade() {
  const bool is_needed =
      confirmation_.question() != Question::none || show_.showpiece() != 0 || !show_.is_idle();
  fade_ = is_needed ? 0 : std::min(fade_ + frame_ticks_, full_fade);
}

void Front::start_board_edit(const Boundary& boundary) {
  if (boundary.ended != Activity::loading) fault_ = Cause::none;
  origin_ = Origin::shows_own;
  if (edit_ == Edit::clear) {
    board_.clear();
  } else {
    board_.start_seeding();
    jobs_.start(Activity::seeding, limits_.seeding_frames);
  }
}

void Front::start_transfer() {
  if (jobs_.has_file()) {
    jobs_.start(Activity::loading);
  } else if (waiting_.take_save()) {
    jobs_.start(Activity::saving);
  }
}

// A `run_to` that has arrived ends here.
Demand Front::demand(bool may_step) {
  std::uint64_t to_target = 0;
  if (may_step && registers_.mode == Mode::running_to) {
    const std::uint64_t target = registers_.target_generation;
    to_target = target - std::min(board_.generation(), target);
    if (to_target == 0) registers_.mode = Mode::paused;
  }
  return {.mode = mode_in_force(registers_.mode, registers_.settings),
          .may_step = may_step,
          .fast_forward = registers_.settings.fast_forward,
          .speed = board_.speed_in_use(registers_.speed),
          .rate = registers_.settings.rate,
          .to_target = to_target};
}

Look Front::look() const {
  const bool hide_cells =
      jobs_.activity() == Activity::seeding || jobs_.activity() == Activity::loading;
  return {registers_.settings, show_.theme(), hide_cells, show_.is_on()};
}

void Front::report_status() {
  status_ = {.activity = jobs_.activity(),
             .mode = registers_.mode,
             .speed = board_.speed_in_use(registers_.speed),
             .rule = board_.rule().summary(),
             .edges = board_.edges(),
             .fault = fault_,
             .generation = report_.generation,
             .population = report_.population,
             .zoom = view().zoom,
             .showing = show_.is_on(),
             .showpiece = show_.showpiece(),
             .theme = show_.theme(),
             .fade = fade_,
             .drawn_on = origin_ == Origin::drawn_on,
             .question = confirmation_.question(),
             .pen_works = pen_worked_,
             .settings = registers_.settings};
}

// Later ones cover earlier ones.
void Front::paint_overlays() {
  const ThemeColours& colours = colours_of(status_.theme);
  if (const Cursor& cursor = steering_.cursor; cursor.shows()) {
    paint_ghost(shape_of_tool(registers_.settings.tool, registers_.settings),
                view().cell_at(cursor.pixel()), board_.shown_view(view()), colours, picture_);
    paint_cross(cursor.pixel(), colours, picture_);
  }

  const bool asks = status_.question != Question::none;
  const bool room_for_both = !text_layout(picture_.size).help_meets_status_line();
  const bool help = registers_.settings.help && (room_for_both || !asks);
  if ((registers_.settings.status_line || asks) && (room_for_both || !help)) {
    Status shown = status_;
    if (report_.still_seeding) shown.activity = Activity::seeding;
    paint_status_line(shown, picture_);
  }
  if (help) paint_help(colours, picture_);
}

}  // namespace life
