#include "rtl/core_driver.hpp"

#include <algorithm>
#include <utility>

namespace life::sim {
namespace {

constexpr int clocks_between_polls = 16384;
// From here on, the activity is watched for a save. It has settled by the first pixel at the
// latest.
constexpr int planning_clocks = boundary_clock + 8;

}  // namespace

CoreDriver::CoreDriver(std::unique_ptr<CoreDevice> device, std::function<void()> poll)
    : device_(std::move(device)), poll_(std::move(poll)) {
  power_on();
}

void CoreDriver::power_on() {
  due_.clear();
  sent_.clear();
  files_.clear();
  files_sent_ = 0;
  saving_.reset();
  record_.status = {};
  frame_ = 0;
  inputs_ = {};
  device_->set(inputs_);
  device_->power_on();
}

void CoreDriver::send(Command command, int clock) {
  while (!due_.emplace(clock, command).second) ++clock;
}

void CoreDriver::offer(PatternFile file, int clock) {
  files_.push_back({std::move(file), clock_ + clock});
}

const FrameRecord& CoreDriver::run_frame(std::optional<int> clocks) {
  const Raster& raster = device_->geometry().raster;
  const int length = clocks.value_or(raster.frame_clocks());
  const int after_first_pixel =
      (raster.v.blank() * raster.h.total() + raster.h.blank()) * raster.pixel_clocks + 1;
  record_.sent.clear();
  record_.status_at_first_pixel.reset();
  record_.commands.clear();
  record_.newly_offered.reset();
  record_.saved.reset();
  record_.signal.frame = frame_++;
  record_.signal.first_clock = clock_;
  record_.signal.pins.resize(length);

  for (int clock = 0; clock < length;) {
    int stop = std::min(length, clock + clocks_between_polls);
    if (clock < after_first_pixel) stop = std::min(stop, after_first_pixel);
    while (clock < stop) {
      if (clock == planning_clocks) record_.status = device_->status();
      if (const int quiet = quiet_clocks(clock, stop); quiet > 0) {
        device_->set(inputs_ = {});
        device_->run(std::span(record_.signal.pins).subspan(clock, quiet));
        clock += quiet;
      } else {
        run_clock(clock++);
      }
    }
    if (clock == after_first_pixel) {
      record_.status_at_first_pixel = record_.status = device_->status();
    }
    if (poll_) poll_();
  }

  // Whatever did not fit goes first in the next frame.
  for (const auto& [clock, command] : std::exchange(due_, {})) send(command);
  clock_ += length;
  record_.status = device_->status();
  record_.report = device_->report();
  return record_;
}

// Most clocks need no attention, and run much faster in one go.
int CoreDriver::quiet_clocks(int clock, int limit) const {
  if (clock < planning_clocks || !files_.empty()) return 0;
  if (record_.status.activity == Activity::saving && !record_.saved) return 0;
  return (due_.empty() ? limit : std::min(limit, due_.begin()->first)) - clock;
}

void CoreDriver::run_clock(int clock) {
  inputs_.command.reset();
  if (!due_.empty() && due_.begin()->first == clock) {
    inputs_.command = due_.begin()->second;
    sent_.push_back(due_.begin()->second);
    record_.sent.push_back({due_.begin()->second, clock});
    due_.erase(due_.begin());
  }
  if (!inputs_.load_valid) present_beat(clock);
  inputs_.save_ready = !hesitating();

  const CoreHandshakes core = device_->handshakes();
  device_->set(inputs_);
  device_->run(std::span(record_.signal.pins).subspan(clock, 1));

  if (clock == boundary_clock - 1) {
    record_.commands = std::exchange(sent_, {});
    record_.files_sent = files_sent_;
    if (inputs_.load_valid && !std::exchange(files_.front().announced, true)) {
      record_.newly_offered = files_.front().file;
    }
  }
  if (inputs_.load_valid && core.load_ready) {
    inputs_.load_valid = false;
    ++transfers_;
    ++files_.front().sent;
    if (inputs_.load_end) {
      files_.pop_front();
      ++files_sent_;
    }
  }
  if (inputs_.save_ready && core.save_valid) take_cell(core.save_cell);
}

void CoreDriver::present_beat(int clock) {
  if (files_.empty() || clock_ + clock < files_.front().from_clock || hesitating()) return;
  const Transfer& transfer = files_.front();
  inputs_.load_valid = true;
  inputs_.load_kind = transfer.file.kind;
  inputs_.load_end = transfer.sent == transfer.file.bytes.size();
  if (!inputs_.load_end) inputs_.load_byte = transfer.file.bytes[transfer.sent];
}

void CoreDriver::take_cell(bool alive) {
  if (!saving_) {
    saving_.emplace(device_->report().board);
    cells_saved_ = 0;
  }
  const Size size = saving_->size();
  saving_->set(static_cast<int>(cells_saved_ % size.width),
               static_cast<int>(cells_saved_ / size.width), alive);
  ++transfers_;
  if (++cells_saved_ == std::int64_t{size.width} * size.height) {
    record_.saved = std::exchange(saving_, std::nullopt);
  }
}

}  // namespace life::sim
