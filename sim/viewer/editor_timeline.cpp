// The part of Editor that feeds the timeline, and puts edited or earlier boards on the machine.
#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "life/core/fresh_world.hpp"
#include "machine/boards.hpp"
#include "viewer/editor.hpp"

namespace life::sim {
namespace {

// The timeline gets a copy of a playing board this often, and of a large one less often.
constexpr std::size_t frames_between_copies = 60;
constexpr std::size_t rtl_frames_between_copies = 1000;
constexpr std::size_t bytes_copied_a_frame = 1 << 16;
constexpr std::size_t live_cells_copied_a_frame = 1 << 12;
// In generations: far quicker than a save of the RTL.
constexpr std::uint64_t brief_replay = 1024;

}  // namespace

void Editor::keep_first_board(const Start& start) {
  if (!can_load_ || is_too_large_to_undo()) return;
  if (start.soup && machine_->software_engine()) {
    timeline_.expect(facts_.label.era, snapshot());
  } else {
    timeline_.keep(facts_.label.era,
                   start.soup ? fresh_world(facts_.world, start.soup) : start.world);
  }
}

// A changed board is copied only when it is about to step, which spares the RTL a save a stroke.
void Editor::copy_for_timeline(bool may_step) {
  if (!can_load_ || is_too_large_to_undo()) return;
  const Era& era = *facts_.label.era;
  bool is_due = era.has_gap ? !status().pen_works : may_step;
  if (era.is_copied) {
    const std::uint64_t frames_for_copy =
        facts_.world.board ? History::bytes_of(*facts_.world.board) / bytes_copied_a_frame
                           : status().population / live_cells_copied_a_frame;
    const std::size_t frames =
        machine_->software_engine() ? frames_between_copies : rtl_frames_between_copies;
    is_due = may_step && !status().pen_works && ++frames_played_ >= frames + frames_for_copy;
  }
  if (!is_due) return;
  frames_played_ = 0;
  timeline_.expect(facts_.label.era, snapshot());
}

void Editor::track_era(const Status& was, bool drawn) {
  timeline_.collect();
  std::shared_ptr<Era>& era = facts_.label.era;
  if (drawn || status().pen_works || facts_.world.edges != status().edges) {
    era = era_after(era, was.generation);
  }
  const bool stepped =
      std::exchange(may_step_, false) || was.mode != Mode::paused || status().mode != Mode::paused;
  if (stepped && !era->is_copied) era->has_gap = true;
  if (engine_chosen_ == "sparse") era->ran_on_sparse = true;
}

void Editor::check_can_edit() const {
  check_can_load();
  if (!is_too_large_to_undo()) return;
  throw std::runtime_error(
      fmt::format("too large: the window makes no copy of a board of over {} MiB",
                  History::Limits{}.bytes >> 20));
}

AnyWorld Editor::board_to_edit() {
  check_can_edit();
  // A save takes the RTL seconds, and the timeline can nearly always tell what it would give.
  const Moment now{facts_.label.era, status().generation};
  timeline_.settle();
  if (machine_->board_generation() == now.generation && nearest_kept(now) == now &&
      now.generation <= now.era->boards.rbegin()->first + brief_replay) {
    AnyWorld world = timeline_.replay(now, engine_.threads, [](auto, auto) { return true; });
    if (population_of(world) == status().population) return world;
  }
  return read_board();
}

bool Editor::edit(AnyWorld before, AnyWorld after, std::string change) {
  if (after == before) return false;
  check_can_run(after);
  Label label = facts_.label;
  label.has_unsaved_drawing = true;
  label.era = era_after(label.era, info_of(after).generation);
  if (!change.empty()) undo_.history().record({std::move(before), facts_.label, std::move(change)});
  stop_following();
  restore(std::move(after), std::move(label), /*keeps_view=*/true);
  return true;
}

void Editor::rewind(std::optional<AnyWorld> before, AnyWorld world, std::shared_ptr<Era> era) {
  const WorldInfo info = info_of(world);
  check_can_run(world);
  const bool keeps_view = info.board == facts_.world.board;
  if (before) {
    undo_.history().record({std::move(*before), facts_.label, "the step back", keeps_view});
  }
  Label label = facts_.label;
  label.era = std::move(era);
  if (!keeps_view) label.selection.reset();
  machine_->send(pause_command());
  restore(std::move(world), std::move(label), keeps_view);
}

}  // namespace life::sim
