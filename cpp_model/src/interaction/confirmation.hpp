// Keeps one stray key from losing a drawing: docs/spec/interaction.md, "Confirmation".
#pragma once

#include "life/core/buttons.hpp"
#include "life/core/interaction.hpp"
#include "life/core/status.hpp"

namespace life {

class Confirmation {
 public:
  explicit Confirmation(int patience) : lifetime_(2 * patience) {}

  // Once at each acting boundary. Gives the clear or reseed that the buttons may carry out, if any.
  [[nodiscard]] Edit permit(Buttons pressed, bool drawn_on);

  [[nodiscard]] Question question() const { return question_; }

 private:
  int lifetime_;
  Question question_ = Question::none;
  int boundaries_left_ = 0;
};

}  // namespace life
