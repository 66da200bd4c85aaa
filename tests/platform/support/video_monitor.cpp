#include "platform/support/video_monitor.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <utility>

#include "life/core/theme.hpp"
#include "rtl/monitor.hpp"

namespace life::test {
namespace {

constexpr Colour plain_live_colour = 0xFFFFFF;

}  // namespace

VideoMonitor::VideoMonitor(const sc_core::sc_module_name& name, sc_core::sc_clock& clock,
                           const Geometry& geometry, int latency, std::function<Pins()> read_pins)
    : sc_module(name),
      frame_time_(clock.period() * geometry.raster.frame_clocks()),
      geometry_(geometry),
      latency_(latency),
      read_pins_(std::move(read_pins)),
      probe_(geometry),
      lockstep_(std::make_unique<sim::Lockstep>(geometry)) {
  SC_HAS_PROCESS(VideoMonitor);
  SC_METHOD(sample);
  sensitive << clock.negedge_event();
  dont_initialize();
}

VideoMonitor::~VideoMonitor() {
  if (testing::Test::HasFailure() || std::uncaught_exceptions() > 0) return;
  EXPECT_NO_THROW(check_last_frames());
}

void VideoMonitor::run_frames(int count) {
  for (int frame = 0; frame < count; ++frame) {
    const int before = frames_;
    pause_at_frame_end_ = true;
    sc_core::sc_start(2 * frame_time_);
    pause_at_frame_end_ = false;
    if (frames_ == before) throw std::runtime_error("no picture: the core stays in reset");
  }
}

void VideoMonitor::run_until(const std::function<bool()>& done, int frame_limit) {
  for (int frame = 0; frame < frame_limit; ++frame) {
    run_frames(1);
    if (done()) return;
  }
  throw std::runtime_error("still waiting after " + std::to_string(frame_limit) +
                           " frames: " + to_string(status_));
}

Board VideoMonitor::cells_shown() const {
  const Colour live_colour = colours_of(status_.settings.theme).live;
  Board cells(picture_.size);
  auto pixel = picture_.pixels.begin();
  for (int y = 0; y < picture_.size.height; ++y) {
    for (int x = 0; x < picture_.size.width; ++x, ++pixel) {
      cells.set(x, y, *pixel == live_colour || *pixel == plain_live_colour);
    }
  }
  return cells;
}

const CoreModel& VideoMonitor::model() const {
  if (!unchecked_.empty()) throw std::logic_error("the model is waiting for the end of a file");
  return lockstep_->model();
}

void VideoMonitor::sample() {
  if (probe_.clocks() == 0 && core_runs_) {
    check_last_frames();
    lockstep_ = std::make_unique<sim::Lockstep>(geometry_);
    pins_.clear();
  }
  core_runs_ = probe_.clocks() > 0;
  if (probe_.clocks() <= latency_) return;

  // The probe ends a frame on the first clock of the next.
  if (std::ssize(pins_) == geometry_.raster.frame_clocks()) {
    if (std::optional frame = probe_.take_frame()) end_frame(std::move(*frame));
  }
  pins_.push_back(read_pins_());
}

void VideoMonitor::end_frame(sim::FrameRecord frame) {
  ++frames_;
  status_ = frame.status;
  sim::receive(pins_, picture_, geometry_.raster);
  frame.signal.pins = std::exchange(pins_, {});
  pins_.reserve(frame.signal.pins.size());
  unchecked_.push_back(std::move(frame));
  check_frames();
  if (pause_at_frame_end_) sc_core::sc_pause();
}

void VideoMonitor::check_frames() {
  for (; !unchecked_.empty(); unchecked_.pop_front()) {
    if (std::optional<PatternFile>& offered = unchecked_.front().newly_offered) {
      std::optional file = probe_.take_file();
      if (!file) return;
      offered = std::move(file);
    }
    lockstep_->check(unchecked_.front());
  }
}

// No frame so far can depend on the bytes of a file that has not ended.
void VideoMonitor::check_last_frames() {
  for (const sim::FrameRecord& frame : std::exchange(unchecked_, {})) lockstep_->check(frame);
}

}  // namespace life::test
