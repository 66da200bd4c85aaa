#include "identify/orbit.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "arithmetic.hpp"

namespace life::fate {

CellSet Part::at(Time time) const { return orbit->at(time, place); }
Sweep Part::sweep() const { return orbit->sweep().moved(place); }

Orbit::Orbit(const Laws& laws, const CellSet& cells, Time period, Point shift,
             std::span<const Part> ships)
    : laws_(laws), period_(period), shift_(shift), sweep_(shift, period), phases_{{0, cells}} {
  if (!is_ship()) {
    envelope_ = envelope_of(laws, cells, period);
    sweep_.hold(envelope_);
    if (ships.empty()) return;
  }

  for (const Part& ship : ships) shots_.push_back({ship, std::numeric_limits<Time>::min()});
  Runner runner(laws, cells);
  for (Time phase = 0; phase < period; ++phase, runner.advance()) {
    const CellSet now = runner.cells();
    if (is_ship()) sweep_.hold(now, phase);
    for (Shot& shot : shots_) {
      Time age = phase - period;
      while (age >= shot.appears && contains(now, shot.ship.at(age))) age -= period;
      shot.appears = std::max(shot.appears, age + 1);
    }
  }
}

bool Orbit::has_velocity_of(const Orbit& other) const {
  return shift_.x * other.period_ == other.shift_.x * period_ &&
         shift_.y * other.period_ == other.shift_.y * period_;
}

CellSet Orbit::at(Time time, Point place) const {
  constexpr std::size_t most_phases_kept = 256;
  const Time phase = wrap(time, period_);
  auto known = std::prev(phases_.upper_bound(phase));
  if (known->first != phase) {
    Runner runner(laws_, known->second, known->first);
    runner.advance(phase - known->first);
    if (phases_.size() > most_phases_kept) phases_.erase(std::next(phases_.begin()), phases_.end());
    known = phases_.emplace(phase, runner.cells()).first;
  }
  const Time periods = divide_down(time, period_);
  return moved(known->second, place + Point{shift_.x * periods, shift_.y * periods});
}

double Orbit::last_contact(const Sweep& moving) const {
  if (moving.last_contact(sweep_) == never) return never;
  double last = never;
  for (const Run run : runs_of(envelope_)) {
    Sweep piece;
    piece.hold(run);
    last = std::max(last, moving.last_contact(piece));
  }
  return last;
}

CellSet cells_of(std::span<const Part> parts, Time time, const CellSet* seen) {
  std::vector<CellWord> staying;
  std::vector<CellWord> leaving;  // the ships among a gun's own cells
  std::vector<CellWord> flying;
  const auto add_ship = [&](const CellSet& ship) {
    if (seen == nullptr || contains(*seen, ship)) append(flying, ship);
  };
  for (const Part& part : parts) {
    const Orbit& orbit = *part.orbit;
    orbit.is_ship() ? add_ship(part.at(time)) : append(staying, part.at(time));
    const Time period = orbit.period();
    for (const auto& [ship, appears] : orbit.shots()) {
      for (Time age = appears + wrap(time - appears, period); age < 0 || age + period <= time;
           age += period) {
        const CellSet cells = ship.orbit->at(age, ship.place + part.place);
        if (age < 0) append(leaving, cells);
        add_ship(cells);
      }
    }
  }
  append(flying, without(CellSet(std::move(staying)), CellSet(std::move(leaving))));
  return CellSet(std::move(flying));
}

}  // namespace life::fate
