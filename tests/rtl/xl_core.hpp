// A small XL core for tests of one thing at a time. Every frame is also compared with the model.
#pragma once

#include <gtest/gtest.h>

#include <utility>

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

  void run_to(std::uint64_t generation) {
    core.send({run_to_command(generation)});
    core.frames_until([&] { return core.status().mode == Mode::paused; });
  }

  // Until the memory has been idle for two frames.
  void settle() {
    core.frames_until([this, moved = memory().words_moved(), idle = 0]() mutable {
      const std::uint64_t before = std::exchange(moved, memory().words_moved());
      idle = moved == before ? idle + 1 : 0;
      return idle == 2;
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
