// Gives the model the inputs that the RTL had, and checks that they answer alike.
#pragma once

#include "life/core/core_model.hpp"
#include "rtl/core_driver.hpp"
#include "rtl/video_check.hpp"

namespace life::sim {

// Follows one core from power-on. Of the RTL's outputs, the model learns only in which frame a load
// or a save ended, and of an XL core its progress.
class Lockstep {
 public:
  explicit Lockstep(const Geometry& geometry);

  // Throws Mismatch if the video, the status or a saved board differs.
  void check(const FrameRecord& frame);

  [[nodiscard]] const CoreModel& model() const { return model_; }

 private:
  void check_saved_board(const FrameRecord& frame);
  void advance_model(const FrameRecord& frame, bool job_ended);
  void check_ports(const FrameRecord& frame) const;
  [[nodiscard]] std::string describe_state(const Status& rtl) const;
  [[noreturn]] void fail(const FrameRecord& frame, const std::string& detail) const;

  bool xl_;
  CoreModel model_;
  VideoCheck video_;
  std::size_t frame_clocks_;
  int loads_ended_ = 0;
  bool board_was_saved_ = false;
};

}  // namespace life::sim
