// A core small enough to run hundreds of frames in a test.
#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <initializer_list>
#include <utility>

#include "life/core/core_model.hpp"
#include "support/boards.hpp"

namespace life::test {

// A pass is 5 x 56 + 16 + 160 = 456 clocks, so slots are 5 lines: 13 in a frame, 4 in blanking.
// The top speed is 16 for B3/S23 and 4 for other rules. Seeding takes one frame.
// The pen takes 3 slots, for 82 visits. The picture's middle is pixel 40,22, and PATIENCE is 4.
inline constexpr Geometry small_geometry{{64, 48}, 16, 4, {{4, 4, 12, 80}, {2, 3, 18, 44}}, 4};

// The zoom with so many pixels a cell, where 0 stands for 1/2.
constexpr Zoom zoom(unsigned pixels) { return {static_cast<int>(std::bit_width(pixels))}; }

inline constexpr std::string_view glider = "x=3,y=3\nbo$2bo$3o!";

// Starts after frame 0, with an empty, paused board.
class SmallCore : public testing::Test {
 protected:
  SmallCore() { core.next_frame(); }

  // Runs one frame, with these commands before its boundary.
  Status frame(std::initializer_list<Command> commands = {}) {
    for (const Command& command : commands) core.send(command);
    core.next_frame();
    return core.status();
  }

  Status frames(int count) {
    for (int i = 0; i < count; ++i) core.next_frame();
    return core.status();
  }

  // Runs one frame, with these buttons pressed and let go again before its boundary.
  Status tap(Buttons buttons) { return frame({buttons_command(buttons), buttons_command({})}); }

  // Not wrapped.
  [[nodiscard]] Point cell_at(Point pixel) const { return core.interaction().view.cell_at(pixel); }
  [[nodiscard]] Point middle() const { return narrowed(core.interaction().view.middle); }

  // Runs the frame in which a load starts, then the one in which it ends.
  Status load(PatternFile file, std::initializer_list<Command> meanwhile = {}) {
    core.offer(std::move(file));
    EXPECT_EQ(frame().activity, Activity::loading);
    core.end_transfer();
    return frame(meanwhile);
  }

  CoreModel core{small_geometry};
};

}  // namespace life::test
