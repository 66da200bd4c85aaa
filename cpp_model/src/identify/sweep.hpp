// Bounds on where moving things can be, to tell whether they can ever touch.
#pragma once

#include <array>
#include <limits>

#include "identify/cell_sets.hpp"
#include "identify/runner.hpp"

namespace life::fate {

inline constexpr double for_ever = std::numeric_limits<double>::infinity();
inline constexpr double never = -for_ever;

// An octagon whose sides each move at a steady speed.
class Sweep {
 public:
  // Holds nothing yet, and moves by `shift` in each period.
  explicit Sweep(Point shift = {}, Time period = 1);

  // Grows to hold these cells at that time.
  void hold(Run run, Time time = 0);
  void hold(const CellSet& cells, Time time = 0);

  [[nodiscard]] Sweep moved(Point offset) const;
  // Holds every copy of this one that sets out at `start` or later.
  [[nodiscard]] Sweep stream_from(Time start) const;

  // After this time no cell has neighbours in both. It may be negative, `never` or `for_ever`.
  [[nodiscard]] double last_contact(const Sweep& other) const;

 private:
  struct Side {
    double reach = never;  // at time 0
    double speed = 0;
  };
  std::array<Side, 8> sides_;
};

}  // namespace life::fate
