// Things that repeat when they are alone: still lifes, oscillators, ships and guns.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "identify/sweep.hpp"

namespace life::fate {

class Orbit;

// One of the things on the plane.
struct Part {
  std::shared_ptr<const Orbit> orbit;  // none if it was not seen to repeat
  Point place;
  Time alone_until = 0;  // it was seen to keep away from the other parts

  [[nodiscard]] CellSet at(Time time) const;
  [[nodiscard]] Sweep sweep() const;
};

// A ship that a gun adds in each period. Its time 0 is the end of the gun's first period.
struct Shot {
  Part ship;
  Time appears = 0;  // from then until 0 it is among the gun's own cells
};

class Orbit {
 public:
  // After a period, `cells` have moved by `shift`; or they are back, with `ships` as well.
  Orbit(const Laws& laws, const CellSet& cells, Time period, Point shift,
        std::span<const Part> ships = {});

  [[nodiscard]] Time period() const { return period_; }
  [[nodiscard]] Point shift() const { return shift_; }
  [[nodiscard]] bool is_ship() const { return shift_ != Point{}; }
  [[nodiscard]] bool has_velocity_of(const Orbit& other) const;
  [[nodiscard]] std::span<const Shot> shots() const { return shots_; }

  // These leave out the shots of earlier periods.
  [[nodiscard]] CellSet at(Time time, Point place = {}) const;
  [[nodiscard]] const Sweep& sweep() const { return sweep_; }
  // Empty for a ship.
  [[nodiscard]] const CellSet& envelope() const { return envelope_; }
  // With what stays in this part, whose gaps a ship may fly through.
  [[nodiscard]] double last_contact(const Sweep& moving) const;

 private:
  Laws laws_;
  Time period_;
  Point shift_;
  std::vector<Shot> shots_;
  Sweep sweep_;
  CellSet envelope_;
  mutable std::map<Time, CellSet> phases_;  // the first, and some that were asked for
};

[[nodiscard]] inline bool is_ship(const Part& part) { return part.orbit && part.orbit->is_ship(); }

// The cells at that time, if the parts have never touched. Given the cells that were `seen`, it
// leaves out the ships that are not among them, as those that a gun has yet to fire.
[[nodiscard]] CellSet cells_of(std::span<const Part> parts, Time time,
                               const CellSet* seen = nullptr);

}  // namespace life::fate
