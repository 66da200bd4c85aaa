// The screen at a design's video pins. Tests also move time on through it, a frame at a time.
//
// From the core's reset on, every clock's syncs, DE and colour must be those of the C++ model, and
// so must the core's status and any board that it saves. A difference throws from whichever call
// runs the simulation. The model follows the core's real inputs, so whether the glue gave the
// right ones is for each test to say.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <systemc>
#include <vector>

#include "platform/support/core_probe.hpp"
#include "rtl/lockstep.hpp"

namespace life::test {

class VideoMonitor : public sc_core::sc_module {
 public:
  // `read_pins` is called as the clock falls. The pins lag the core's outputs by `latency` clocks.
  VideoMonitor(const sc_core::sc_module_name& name, sc_core::sc_clock& clock,
               const Geometry& geometry, int latency, std::function<Pins()> read_pins);
  ~VideoMonitor() override;

  // Runs the simulation until this many more frames have ended. Throws if the core is in reset for
  // a whole frame's time; sc_start() runs it regardless.
  void run_frames(int count);
  // Runs whole frames, at least one, until `done` holds. Throws if it does not within the limit.
  void run_until(const std::function<bool()>& done, int frame_limit = 200);

  // Frames that have ended, over all resets.
  [[nodiscard]] int frames() const { return frames_; }

  // These are of the latest frame, and come from the design alone.
  [[nodiscard]] const Picture& picture() const { return picture_; }
  [[nodiscard]] const Status& status() const { return status_; }
  // A cell for each pixel, alive where that has the colour of a live cell.
  [[nodiscard]] Board cells_shown() const;

  // As at the end of the latest frame. Not while a file is on its way into the core.
  [[nodiscard]] const CoreModel& model() const;
  [[nodiscard]] const World& world() const { return model().world(); }

 private:
  void sample();
  void end_frame(sim::FrameRecord frame);
  void check_frames();
  void check_last_frames();

  sc_core::sc_time frame_time_;
  Geometry geometry_;
  int latency_;
  std::function<Pins()> read_pins_;

  CoreProbe probe_;
  std::unique_ptr<sim::Lockstep> lockstep_;
  std::vector<Pins> pins_;
  // The model needs a file from the frame that offers it, so frames wait here for its last byte.
  std::deque<sim::FrameRecord> unchecked_;
  bool core_runs_ = false;

  int frames_ = 0;
  bool pause_at_frame_end_ = false;
  Picture picture_;
  Status status_;
};

}  // namespace life::test
