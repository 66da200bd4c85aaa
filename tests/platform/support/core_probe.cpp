#include "platform/support/core_probe.hpp"

#include <algorithm>
#include <utility>

#include "rtl/status_ports.hpp"

namespace life::test {
namespace {

CoreProbe* probe = nullptr;

template <typename Item>
std::optional<Item> take_oldest(std::deque<Item>& items) {
  if (items.empty()) return std::nullopt;
  Item oldest = std::move(items.front());
  items.pop_front();
  return oldest;
}

}  // namespace

CoreProbe::CoreProbe(const Geometry& geometry) : frame_clocks_(geometry.raster.frame_clocks()) {
  probe = this;
}

CoreProbe::~CoreProbe() { probe = nullptr; }

std::optional<sim::FrameRecord> CoreProbe::take_frame() { return take_oldest(seen_.frames); }

std::optional<PatternFile> CoreProbe::take_file() { return take_oldest(seen_.files); }

void CoreProbe::end_frame(const Status& status) {
  seen_.frame.status = status;
  seen_.frame.signal.frame = seen_.clocks / frame_clocks_ - 1;
  seen_.frame.signal.first_clock = seen_.clocks - frame_clocks_;
  seen_.frames.push_back(std::exchange(seen_.frame, {}));
  seen_.clock_in_frame = 0;
}

void CoreProbe::beat(FileKind kind, char byte, bool is_end) {
  seen_.file.kind = kind;
  seen_.file_ends_now = is_end;
  if (!is_end) seen_.file.bytes += byte;
}

void CoreProbe::saved_cell(bool alive, Size board) {
  if (!seen_.saving) seen_.saving.emplace(board);
  seen_.saving->set(seen_.cells_saved % board.width, seen_.cells_saved / board.width, alive);
  if (++seen_.cells_saved < board.width * board.height) return;
  seen_.frame.saved = std::exchange(seen_.saving, std::nullopt);
  seen_.cells_saved = 0;
}

void CoreProbe::end_clock(bool reset, bool load_valid) {
  was_reset_ |= reset;
  if (reset || !was_reset_) {
    seen_ = {};
    return;
  }

  ++seen_.clocks;
  if (++seen_.clock_in_frame == boundary_clock) {
    seen_.frame.commands = std::exchange(seen_.commands, {});
    seen_.frame.files_sent = seen_.files_sent;
    if (load_valid && !std::exchange(seen_.file_announced, true)) {
      seen_.frame.newly_offered.emplace();
    }
  }
  if (std::exchange(seen_.file_ends_now, false)) {
    seen_.files.push_back(std::exchange(seen_.file, {}));
    seen_.file_announced = false;
    ++seen_.files_sent;
  }
}

// The imports of life_probe.sv.
extern "C" {

using Bit = std::uint8_t;

Bit life_probe_frame_is_over() { return probe->frame_is_over(); }

void life_probe_status(const std::uint32_t* words) {
  const sim::StatusPort port(words);
  probe->report(port.report());
  probe->end_frame(port.status());
}

void life_probe_command(int code, long long argument) {
  probe->command({static_cast<Op>(code), static_cast<std::uint64_t>(argument)});
}

void life_probe_beat(int kind, int value, Bit is_end) {
  probe->beat(std::min(static_cast<FileKind>(kind), FileKind::mem_run_length),
              static_cast<char>(value), is_end != 0);
}

void life_probe_cell(Bit alive, int width, int height) {
  probe->saved_cell(alive != 0, {width, height});
}

void life_probe_clock(Bit reset, Bit load_valid) { probe->end_clock(reset != 0, load_valid != 0); }

}  // extern "C"

}  // namespace life::test
