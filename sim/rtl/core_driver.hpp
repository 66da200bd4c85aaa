// Drives life_core's inputs through a frame, and notes what went in and what came out.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "rtl/device.hpp"
#include "rtl/video_check.hpp"

namespace life::sim {

struct TimedCommand {
  Command command;
  int clock = 0;  // of its frame
};

struct FrameRecord {
  // Since the boundary before this frame's.
  std::vector<Command> commands;
  std::optional<PatternFile> newly_offered;
  int files_sent = 0;  // to their last beat, between power-on and the boundary

  std::vector<TimedCommand> sent;  // in this frame, on either side of its boundary

  Signal signal;
  std::optional<Status> status_at_first_pixel;
  Status status;               // at the frame's end
  CoreReport report;           // likewise
  std::optional<Board> saved;  // if a save's last cell came in this frame
};

class CoreDriver {
 public:
  // `poll` is called every few thousand clocks.
  CoreDriver(std::unique_ptr<CoreDevice> device, std::function<void()> poll);

  [[nodiscard]] CoreDevice& device() const { return *device_; }

  // Forgets all commands and files that are still to go.
  void power_on();

  // On the first free clock of the next frame from `clock` on.
  void send(Command command, int clock = 0);
  // From that clock of the next frame, or after the files before it.
  void offer(PatternFile file, int clock = 0);
  // Makes the sender of files and the taker of saves miss clocks, whenever this returns true.
  void hesitate(std::function<bool()> now) { hesitates_ = std::move(now); }

  // Only power_on() may follow less than a whole frame.
  const FrameRecord& run_frame(std::optional<int> clocks = std::nullopt);

  [[nodiscard]] bool has_files() const { return !files_.empty(); }
  // Beats of files and cells of saves so far.
  [[nodiscard]] std::uint64_t transfers() const { return transfers_; }

 private:
  struct Transfer {
    PatternFile file;
    std::uint64_t from_clock = 0;
    std::size_t sent = 0;
    bool announced = false;
  };

  [[nodiscard]] int quiet_clocks(int clock, int limit) const;
  void run_clock(int clock);
  void present_beat(int clock);
  void take_cell(bool alive);
  [[nodiscard]] bool hesitating() const { return hesitates_ && hesitates_(); }

  std::unique_ptr<CoreDevice> device_;
  std::function<void()> poll_;
  std::function<bool()> hesitates_;
  FrameRecord record_;
  CoreInputs inputs_;
  std::map<int, Command> due_;  // by clock of the next frame
  std::vector<Command> sent_;   // since the latest boundary
  std::deque<Transfer> files_;
  int files_sent_ = 0;
  std::optional<Board> saving_;
  std::int64_t cells_saved_ = 0;
  std::uint64_t transfers_ = 0;
  std::uint64_t frame_ = 0;
  std::uint64_t clock_ = 0;
};

}  // namespace life::sim
