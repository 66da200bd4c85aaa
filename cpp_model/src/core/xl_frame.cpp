// What the XL core does in the course of a frame, led by the progress that it reports.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/machine.hpp"
#include "core/xl_passes.hpp"

namespace life {
namespace {

constexpr std::uint64_t most_carried_over = 4095;

}  // namespace

void CoreModel::Machine::start_xl_frame() {
  if (std::exchange(xl_->stepped, false)) setup_.mode = Mode::paused;
  if (xl_->progress.pen_busy && !xl_->stroke_may_go_on) {
    break_pass_rule(
        "the pen is busy, but no stroke can be under way: none started, or a pass has "
        "begun or a boundary acted since");
  }
  xl_->stroke_may_go_on = xl_->progress.pen_busy;
}

void CoreModel::Machine::run_xl_passes(std::uint64_t newly_owed) {
  const Progress& progress = xl_->progress;
  const std::uint64_t owed = newly_owed + (frames_played_ > 1 ? xl_->carried_over : 0);
  const std::uint8_t pictures = progress.pictures_begun - xl_->pictures.begun();
  const World& world = hardware_->world();
  if (job_.activity != Activity::none &&
      (pictures > 0 || progress.board_generation != world.generation)) {
    break_pass_rule(fmt::format(
        "no pass begins during a job, but {} pictures were begun and generation {} became {}",
        pictures, world.generation, progress.board_generation));
  }
  const Passes passes =
      explain_passes(xl_->geometry, world, owed, progress.board_generation, pictures);
  xl_->pictures.show(progress.picture_shown, look().hide_cells);

  const auto begin_picture = [&] { xl_->pictures.begin(*hardware_, camera_.view()); };
  hardware_->advance(passes.in_first);
  if (passes.generations > 0) begin_picture();
  hardware_->advance(passes.generations - passes.in_first);
  if (passes.ends_with_empty) begin_picture();

  xl_->carried_over = std::min(owed - passes.generations, most_carried_over);
  xl_->stepped = setup_.mode == Mode::step && passes.generations > 0;
  xl_->stroke_may_go_on = pen_worked_ && !passes.any();
  show_xl_picture();
}

void CoreModel::Machine::show_xl_picture() {
  const std::optional<XlPicture>& shown = xl_->pictures.shown();
  ran_a_generation_ = shown && shown->generation != status_.generation;
  if (shown) {
    status_.generation = shown->generation;
    status_.population = shown->population;
    CellPainter(shown->lit->view(), look()).paint(*shown->lit, picture_);
  } else {
    Look unlit = look();
    unlit.hide_cells = true;
    CellPainter(camera_.view(), unlit)
        .paint_rows(hardware_->world(), 0, picture_.size.height, picture_);
  }
  band_generations_ = {status_.generation};
}

const LitMap* CoreModel::Machine::shown_lit_map() const {
  if (!xl_) return nullptr;
  const std::optional<XlPicture>& shown = xl_->pictures.shown();
  return shown ? shown->lit.get() : nullptr;
}

}  // namespace life
