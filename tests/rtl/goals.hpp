// What random sequences must reach, judged by the model's state and not by what they meant to do.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "rtl/transition.hpp"

namespace life::test {

class Goals {
 public:
  // `basics` is one case of each goal about the picture and stepping, which a few
  // sequences reach. `everything` is every case of every goal.
  enum class Depth : std::uint8_t { basics, everything };

  Goals(Depth depth, bool has_trails);

  void note_transition(const Transition& transition);
  void note_frame(const sim::FrameRecord& frame, const CoreModel& model);
  void note_power_on_in_mid_frame();

  [[nodiscard]] std::vector<std::string> missing() const;

 private:
  void note_ages(const CoreModel& model);
  void note_commands(const Transition& t);
  void note_buttons(const Transition& t);
  void note_pad(const Transition& t);
  void note_view(const Transition& t);
  void note_following(const Transition& t);
  void note_pen(const Transition& t);
  void note_questions(const Transition& t);
  void note_show(const Transition& t);
  void note_stepping(const Transition& t);
  void note_load(const Transition& t);

  // A goal has `count` cases, and this reaches case `which` of them if `reached`.
  void goal(const std::string& name, bool reached, int which = 0, int count = 1);

  Depth depth_;
  bool has_trails_;
  Point middle_before_;  // of the view
  std::map<std::string, std::vector<bool>> goals_;
};

}  // namespace life::test
