// A small XL core, whose progress each test makes up.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "model/small_core.hpp"

namespace life::test {

// The raster and PATIENCE are those of small_geometry. The taps are 16, 4 and 1.
inline constexpr Geometry small_xl_geometry{{64, 48}, 64, 16, small_geometry.raster, 4, true};

using CommandList = std::initializer_list<Command>;

// Starts after frame 0, with an empty, paused board, no picture and no status line.
class SmallXlCore : public testing::Test {
 protected:
  SmallXlCore() { power_on(); }

  void power_on() {
    core = CoreModel(small_xl_geometry);
    report = {};
    frame({status_line_command(false)});
  }

  // Runs one frame, at whose end the core gives `report`.
  Status frame(CommandList commands = {}) {
    for (const Command& command : commands) core.send(command);
    core.follow(report);
    core.next_frame();
    return core.status();
  }

  // A frame that begins passes of so many generations in all, and one picture.
  Status pass(std::uint64_t generations, CommandList commands = {}) {
    report.board_generation += generations;
    ++report.pictures_begun;
    return frame(commands);
  }

  // A frame that shows the latest picture, and begins no pass.
  Status show_latest(CommandList commands = {}) {
    report.picture_shown = report.pictures_begun - 1;
    return frame(commands);
  }

  Status tap(Buttons buttons) { return frame({buttons_command(buttons), buttons_command({})}); }

  // The frame in which a job starts, then the one in which it ends at this generation.
  Status run_job(CommandList start, std::uint64_t generation = 0, CommandList meanwhile = {}) {
    report.picture_shown.reset();
    if (std::ranges::count(start, Op::reseed, &Command::op) > 0) report.board_generation = 0;
    EXPECT_NE(frame(start).activity, Activity::none);
    core.end_transfer();
    report.board_generation = generation;
    return frame(meanwhile);
  }

  Status load(std::string_view text, std::uint64_t generation = 0, CommandList meanwhile = {}) {
    core.offer({FileKind::rle, std::string(text)});
    return run_job({}, generation, meanwhile);
  }

  // Whether the next frame is refused, with these words.
  testing::AssertionResult refuses(std::string_view words, CommandList commands = {}) {
    try {
      frame(commands);
    } catch (const ProgressError& error) {
      if (std::string_view(error.what()).find(words) != std::string_view::npos) {
        return testing::AssertionSuccess();
      }
      return testing::AssertionFailure() << error.what();
    }
    return testing::AssertionFailure() << "the frame was accepted";
  }

  [[nodiscard]] Size size() const { return core.world().board.size(); }
  [[nodiscard]] View view() const { return core.interaction().view; }

  CoreModel core{small_xl_geometry};
  Progress report;
};

}  // namespace life::test
