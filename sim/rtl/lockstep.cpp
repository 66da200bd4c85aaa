#include "rtl/lockstep.hpp"

#include <fmt/core.h>

#include <utility>

#include "rtl/describe.hpp"

namespace life::sim {
namespace {

std::string first_difference(const Board& expected, const Board& actual) {
  if (expected.size() != actual.size()) return "in its size";
  for (int y = 0; y < expected.size().height; ++y) {
    for (int x = 0; x < expected.size().width; ++x) {
      if (expected.get(x, y) != actual.get(x, y)) return fmt::format("at cell {},{}", x, y);
    }
  }
  return "at no cell";
}

}  // namespace

Lockstep::Lockstep(const Geometry& geometry)
    : xl_(geometry.xl),
      model_(geometry),
      video_(geometry.raster),
      frame_clocks_(geometry.raster.frame_clocks()) {}

void Lockstep::check(const FrameRecord& frame) {
  const bool is_whole = frame.signal.pins.size() == frame_clocks_;
  // An XL core's progress is known only at a frame's end.
  if (xl_ && !is_whole) return video_.compare_timing(frame.signal, model_.picture());

  // Before the model moves on: a save may end just before a boundary that changes the board.
  if (frame.saved) check_saved_board(frame);

  const Activity before = model_.status().activity;
  const bool is_transfer = before == Activity::loading || before == Activity::saving;
  const bool transfer_ended = is_transfer && frame.status.activity != before;
  // One seeding may follow another at once, so the activity does not tell.
  const bool seeding_ended = xl_ && before == Activity::seeding && !frame.report.waits;
  advance_model(frame, transfer_ended || seeding_ended);

  if (frame.report.picture_late) {
    video_.compare_timing(frame.signal, model_.picture());
  } else {
    video_.compare(
        frame.signal, model_.picture(), [&](int x, int y) { return model_.source_of(x, y); },
        [&] { return describe_state(frame.status); });
  }
  if (!is_whole) return;  // the status may not have settled

  check_ports(frame);
  if (transfer_ended) {
    const bool complete = before == Activity::loading ? frame.files_sent == ++loads_ended_
                                                      : std::exchange(board_was_saved_, false);
    if (!complete) fail(frame, "  a load or save ended before its last beat");
  }
}

void Lockstep::check_saved_board(const FrameRecord& frame) {
  board_was_saved_ = true;
  const World& world = model_.world();
  if (*frame.saved == world.board) return;
  fail(frame, fmt::format("  the saved board of generation {} differs {}", world.generation,
                          first_difference(world.board, *frame.saved)));
}

void Lockstep::advance_model(const FrameRecord& frame, bool job_ended) {
  for (const Command command : frame.commands) model_.send(command);
  if (frame.newly_offered) model_.offer(*frame.newly_offered);
  if (job_ended) model_.end_transfer();
  if (xl_) model_.follow(frame.report.progress);
  try {
    model_.next_frame();
  } catch (const ProgressError& error) {
    fail(frame, fmt::format("  {}\n  RTL's status: {}", error.what(), to_string(frame.status)));
  }
}

void Lockstep::check_ports(const FrameRecord& frame) const {
  if (frame.status != model_.status()) {
    fail(frame, "  the picture agrees, but not the status\n" + describe_state(frame.status));
  }
  if (frame.status_at_first_pixel && *frame.status_at_first_pixel != frame.status) {
    fail(frame, "  the status is right at the last pixel, but not at the first\n" +
                    describe_state(*frame.status_at_first_pixel));
  }

  const CoreReport& report = frame.report;
  const View view = model_.shown_view();
  const Point corner = narrowed(view.place_at({0, 0}));
  if (report.shown_corner != corner || report.shown_zoom != view.zoom) {
    fail(frame, fmt::format("  the view shown: model {},{} at zoom code {}, RTL {},{} at {}",
                            corner.x, corner.y, view.zoom.code, report.shown_corner.x,
                            report.shown_corner.y, report.shown_zoom.code));
  }
  const World& world = model_.world();
  const std::uint64_t generation = report.progress.board_generation;
  if (report.board != world.board.size() || generation != world.generation) {
    fail(frame, fmt::format("  the board: model {} at generation {}, RTL {} at {}",
                            to_string(world.board.size()), world.generation,
                            to_string(report.board), generation));
  }
}

std::string Lockstep::describe_state(const Status& rtl) const {
  return describe_statuses(model_.status(), rtl) + "\n" + describe(model_.interaction());
}

void Lockstep::fail(const FrameRecord& frame, const std::string& detail) const {
  video_.fail(frame.signal, model_.picture(), detail);
}

}  // namespace life::sim
