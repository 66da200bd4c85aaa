// A small XL core for tests of one thing at a time. Every frame is also compared with the model.
#pragma once

#include <gtest/gtest.h>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"

namespace life::test {

class XlTest : public testing::Test {
 protected:
  explicit XlTest(const sim::Ddr3Timing& timing = {})
      : core(make_core("xl", options_with(timing))) {
    core.send({status_line_command(false)});
  }

  [[nodiscard]] sim::Ddr3& memory() { return *core.driver().device().memory(); }
  [[nodiscard]] int frame_clocks() const { return core.geometry().raster.frame_clocks(); }
  [[nodiscard]] std::uint64_t board_generation() const {
    return core.report().progress.board_generation;
  }

  void start_soup(Size board) {
    core.send({board_command(board)});
    core.reseed();
  }

  // Until the memory has been idle for two frames.
  void settle() {
    std::uint64_t moved = memory().words_moved();
    int idle_frames = 0;
    core.frames_until([&] {
      idle_frames = memory().words_moved() == moved ? idle_frames + 1 : 0;
      moved = memory().words_moved();
      return idle_frames == 2;
    });
  }

  CheckedCore core;

 private:
  static sim::RtlOptions options_with(const sim::Ddr3Timing& timing) {
    sim::RtlOptions options = options_for();
    options.memory = timing;
    return options;
  }
};

}  // namespace life::test
