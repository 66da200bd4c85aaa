// What the core does in the course of a frame.
#include <algorithm>
#include <limits>

#include "core/machine.hpp"
#include "core/xl_passes.hpp"
#include "interaction/shape.hpp"
#include "picture/cell_painter.hpp"
#include "picture/cursor_painter.hpp"
#include "picture/help.hpp"
#include "picture/shade_painter.hpp"
#include "picture/status_line.hpp"

namespace life {

void CoreModel::Machine::next_frame() {
  if (xl_) start_xl_frame();
  const bool may_step = cross_boundary();
  run_pen();

  count_frames_played(may_step);
  const std::uint64_t generations = may_step ? generations_that_fit(plan_generations()) : 0;
  ran_a_generation_ = generations > 0;
  if (schedule_) run_passes(generations);
  if (xl_) run_xl_passes(generations);
  if (software_) run_engine(generations);

  report_settings();
  if (!setup_.plain) draw_overlays();
}

void CoreModel::Machine::count_frames_played(bool may_step) {
  if (xl_ && (speed_in_use() != status_.speed || setup_.rate != status_.rate)) frames_played_ = 0;
  const bool plays_at_speed = may_step && setup_.mode == Mode::playing && !setup_.fast_forward;
  frames_played_ = plays_at_speed ? frames_played_ + 1 : 0;
}

void CoreModel::Machine::run_pen() {
  pen_worked_ = pen_.busy() || (xl_ && xl_->progress.pen_busy);
  if (!pen_.busy()) return;
  const std::size_t visits =
      schedule_ ? schedule_->pen_cells() : std::numeric_limits<std::size_t>::max();
  cells_.draw(pen_.work(cells_.board(), cells_.edges(), visits), pen_.draws_live_cells());
}

std::uint64_t CoreModel::Machine::plan_generations() {
  const std::uint64_t all_it_can = hardware_ ? endless_debt : fast_forward_rate_;
  switch (setup_.mode) {
    case Mode::paused:
      break;
    case Mode::step:
      if (!xl_) setup_.mode = Mode::paused;
      return 1;
    case Mode::playing: {
      if (setup_.fast_forward) return all_it_can;
      const auto [generations, frames] =
          setup_.rate == 0 ? speed_in_use()
                           : Speed{static_cast<std::uint32_t>(setup_.rate),
                                   static_cast<std::uint32_t>(raster_.frame_rate)};
      return frames_played_ * generations / frames - (frames_played_ - 1) * generations / frames;
    }
    case Mode::running_to:
      if (const std::uint64_t now = cells_.generation(); now < setup_.target_generation) {
        return std::min(all_it_can, setup_.target_generation - now);
      }
      setup_.mode = Mode::paused;
      break;
  }
  return 0;
}

std::uint64_t CoreModel::Machine::generations_that_fit(std::uint64_t wanted) const {
  if (!schedule_) return wanted;
  return schedule_->generations_in(schedule_->slots() - pen_slots(), cells_.rule(), wanted);
}

void CoreModel::Machine::run_passes(std::uint64_t generations) {
  const World& world = hardware_->world();
  std::uint64_t left = generations;
  const auto run_slots = [&](int slots) {
    const std::uint64_t now = schedule_->generations_in(slots, world.rule, left);
    hardware_->advance(now);
    left -= now;
  };

  run_slots(schedule_->blank_slots() - pen_slots());
  if (!look().hide_cells) {
    status_.generation = world.generation;
    status_.population = world.board.population();
  }
  CellPainter painter(camera_.view(), look());
  band_generations_.clear();
  const int height = picture_.size.height;
  for (int top = 0; top < height; top += band_rows()) {
    painter.paint_rows(world, top, std::min(top + band_rows(), height), picture_);
    band_generations_.push_back(world.generation);
    run_slots(1);
  }
  hardware_->advance(left);
}

void CoreModel::Machine::run_engine(std::uint64_t generations) {
  const bool prompt = frames_ == Frames::prompt;
  if (!prompt || setup_.mode != Mode::playing) {
    software_->stop_playing();
    software_->advance(generations);
  } else if (generations > 0) {
    software_->play(setup_.fast_forward ? EngineThread::flat_out : generations);
  }
  software_->look(camera_.view(), setup_.plain, /*briefly=*/prompt);

  const Sight& sight = software_->sight();
  // The show must not take one picture, seen many times, for a board that has settled.
  if (sight.generation == status_.generation) ran_a_generation_ = false;
  if (!look().hide_cells) {
    status_.generation = sight.generation;
    status_.population = sight.population;
  }
  paint_shades(sight.map, camera_.view(), cells_.board(), cells_.edges(), look(), picture_);
  band_generations_ = {sight.generation};
}

Look CoreModel::Machine::look() const {
  const bool hide_cells = job_.activity == Activity::seeding || job_.activity == Activity::loading;
  return {setup_.plain, setup_.theme, setup_.borders, hide_cells};
}

const View& CoreModel::Machine::shown_view() const {
  const LitMap* const lit = shown_lit_map();
  return lit != nullptr ? lit->view() : camera_.view();
}

void CoreModel::Machine::report_settings() {
  status_ = {.activity = job_.activity,
             .mode = setup_.mode,
             .speed = speed_in_use(),
             .fast_forward = setup_.fast_forward,
             .rule = cells_.rule().summary(),
             .edges = cells_.edges(),
             .fault = fault_,
             .generation = status_.generation,
             .population = status_.population,
             .zoom = camera_.view().zoom,
             .theme = setup_.theme,
             .borders = setup_.borders,
             .status_line = setup_.status_line,
             .help = setup_.help,
             .show = setup_.show,
             .showing = showing_,
             .tool = setup_.tool,
             .brush = setup_.brush,
             .orientation = setup_.orientation,
             .rate = setup_.rate};
}

// Later ones cover earlier ones.
void CoreModel::Machine::draw_overlays() {
  const ThemeColours& colours = colours_of(setup_.theme);
  if (cursor_.shows()) {
    paint_ghost(shape_of_tool(setup_.tool, setup_.brush, setup_.orientation),
                camera_.view().cell_at(cursor_.pixel()), shown_view(), colours, picture_);
    paint_cross(cursor_.pixel(), colours, picture_);
  }
  if (setup_.status_line || guard_.question() != Question::none) {
    Status shown = status_;
    // A large soup takes longer than its job, which would keep the view from moving.
    if (software_ && software_->is_seeding()) shown.activity = Activity::seeding;
    paint_status_line(shown, guard_.question(), picture_);
  }
  if (setup_.help) paint_help(colours, picture_);
}

Speed CoreModel::Machine::speed_in_use() const {
  if (software_) return setup_.speed;
  const int top_speed = schedule_ ? schedule_->top_speed(cells_.rule()) : highest_top_speed;
  return {std::min<std::uint32_t>(setup_.speed.generations, top_speed), setup_.speed.frames};
}

int CoreModel::Machine::pen_slots() const {
  return schedule_ && pen_worked_ ? schedule_->pen_slots() : 0;
}

int CoreModel::Machine::band_rows() const {
  return schedule_ ? schedule_->slot_lines() : picture_.size.height;
}

}  // namespace life
