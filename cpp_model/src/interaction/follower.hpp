// Keeps cells in view: docs/spec/interaction.md, "Following".
#pragma once

#include "interaction/viewport.hpp"

namespace life {

// One of follow() and rest() is called at each acting boundary.
class Follower {
 public:
  explicit Follower(int patience) : patience_(patience) {}

  // Says whether the view glided.
  [[nodiscard]] bool follow(Box cells, Edges edges, Viewport& viewport);
  void rest() { *this = Follower(patience_); }

  // Whether following the same cells again would leave the view as it is, for ever.
  [[nodiscard]] bool has_arrived() const { return has_arrived_; }

 private:
  int patience_;
  // The boundaries that it has waited.
  int at_seam_ = patience_;
  int before_zooming_in_ = patience_;
  bool has_arrived_ = true;
};

}  // namespace life
