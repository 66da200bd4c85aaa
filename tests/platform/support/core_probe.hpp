// Notes what a board's glue gives to life_core, as life_probe.sv reports it.
//
// A soup depends on the very clock of a key press, so only this can tell the model what to expect.
// It passes every command on without looking at it.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "life/core/schedule.hpp"
#include "rtl/core_driver.hpp"

namespace life::test {

// There is one at a time, as there is one design in a simulation.
class CoreProbe {
 public:
  explicit CoreProbe(const Geometry& geometry);
  ~CoreProbe();
  CoreProbe(const CoreProbe&) = delete;
  CoreProbe& operator=(const CoreProbe&) = delete;

  // How many the core has had since its reset: 0 until it has been reset and released.
  [[nodiscard]] std::int64_t clocks() const { return seen_.clocks; }

  // The oldest frame that is over, without its signal. Its `newly_offered` is still empty.
  [[nodiscard]] std::optional<sim::FrameRecord> take_frame();
  // The oldest file whose last beat has passed.
  [[nodiscard]] std::optional<PatternFile> take_file();

  // For life_probe.sv, which calls them in this order on each clock.
  [[nodiscard]] bool frame_is_over() const { return seen_.clock_in_frame == frame_clocks_; }
  void report(const sim::CoreReport& report) { seen_.frame.report = report; }
  void end_frame(const Status& status);
  void command(Command command) { seen_.commands.push_back(command); }
  void beat(FileKind kind, char byte, bool is_end);
  void saved_cell(bool alive, Size board);
  void end_clock(bool reset, bool load_valid);

 private:
  // Since the latest reset.
  struct Seen {
    std::int64_t clocks = 0;
    int clock_in_frame = 0;
    std::vector<Command> commands;  // since the latest boundary
    sim::FrameRecord frame;
    std::deque<sim::FrameRecord> frames;

    PatternFile file;
    bool file_announced = false;
    bool file_ends_now = false;
    std::deque<PatternFile> files;
    int files_sent = 0;

    std::optional<Board> saving;
    int cells_saved = 0;
  };

  int frame_clocks_;
  bool was_reset_ = false;
  Seen seen_;
};

}  // namespace life::test
