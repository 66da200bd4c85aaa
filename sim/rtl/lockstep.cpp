#include "rtl/lockstep.hpp"

#include <fmt/core.h>

#include <utility>

#include "rtl/report.hpp"

namespace life::sim {
namespace {

std::string first_difference(const Board& expected, const Board& actual) {
  for (int y = 0; y < expected.size().height; ++y) {
    for (int x = 0; x < expected.size().width; ++x) {
      if (expected.get(x, y) != actual.get(x, y)) return fmt::format("cell {},{}", x, y);
    }
  }
  return "no cell";
}

}  // namespace

Lockstep::Lockstep(const Geometry& geometry)
    : model_(geometry), video_(geometry.raster), frame_clocks_(geometry.raster.frame_clocks()) {}

void Lockstep::check(const FrameRecord& frame) {
  const Activity before = model_.status().activity;
  const bool transfer_ended = (before == Activity::loading || before == Activity::saving) &&
                              frame.status.activity != before;

  // Before the model moves on: a save may end just before a boundary that changes the board.
  if (frame.saved) {
    board_was_saved_ = true;
    if (const World& world = model_.world(); *frame.saved != world.board) {
      VideoCheck::fail(frame.signal, model_.picture(),
                       fmt::format("  the saved board of generation {} differs at {}",
                                   world.generation, first_difference(world.board, *frame.saved)));
    }
  }

  for (const Command command : frame.commands) model_.send(command);
  if (frame.newly_offered) model_.offer(*frame.newly_offered);
  if (transfer_ended) model_.end_transfer();
  model_.next_frame();

  const auto state = [&](const Status& rtl) {
    return describe_statuses(model_.status(), rtl) + "\n" + describe(model_.interaction());
  };
  video_.compare(
      frame.signal, model_.picture(), [&](int x, int y) { return model_.source_of(x, y); },
      [&] { return state(frame.status); });
  if (frame.signal.pins.size() < frame_clocks_) return;  // the status may not have settled

  const auto fail = [&](const std::string& detail) {
    VideoCheck::fail(frame.signal, model_.picture(), detail);
  };
  if (frame.status != model_.status()) {
    fail("  the picture agrees, but not the status\n" + state(frame.status));
  }
  if (frame.status_at_first_pixel && *frame.status_at_first_pixel != frame.status) {
    fail("  the status is right at the last pixel, but not at the first\n" +
         state(*frame.status_at_first_pixel));
  }
  if (transfer_ended) {
    const bool complete =
        before == Activity::loading ? frame.file_was_sent : std::exchange(board_was_saved_, false);
    if (!complete) fail("  a load or save ended before its last beat");
  }
}

}  // namespace life::sim
