#include "interaction/confirmation.hpp"

namespace life {

Edit Confirmation::permit(Buttons pressed, bool drawn_on) {
  const Question open = question_;
  if (open != Question::none && (--boundaries_left_ == 0 || pressed.any())) {
    question_ = Question::none;
  }
  if (!pressed.has_any({Button::clear, Button::reseed})) return Edit::none;

  const Question wanted = pressed.has(Button::clear) ? Question::clear : Question::reseed;
  if (!drawn_on || wanted == open) return wanted == Question::clear ? Edit::clear : Edit::reseed;
  question_ = wanted;
  boundaries_left_ = lifetime_;
  return Edit::none;
}

}  // namespace life
