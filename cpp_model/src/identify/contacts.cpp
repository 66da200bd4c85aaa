#include "identify/contacts.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace life::fate {
namespace {

// Something that goes on moving: a ship, or all that a gun fires down one lane.
struct Flight {
  Sweep sweep;
  const Part* source;
};

std::vector<Flight> flights_of(std::span<const Part> parts) {
  std::vector<Flight> flights;
  for (const Part& part : parts) {
    if (is_ship(part)) flights.push_back({part.sweep(), &part});
    for (const Shot& shot : part.orbit->shots()) {
      flights.push_back(
          {shot.ship.sweep().moved(part.place).stream_from(part.orbit->period()), &part});
    }
  }
  return flights;
}

// Two ships of one velocity that kept apart through all their phases always will.
bool fly_in_formation(const Part& a, const Part& b) {
  return is_ship(a) && is_ship(b) && a.orbit->has_velocity_of(*b.orbit) &&
         std::lcm(a.orbit->period(), b.orbit->period()) <= std::min(a.alone_until, b.alone_until);
}

}  // namespace

double last_contact(std::span<const Part> parts, double enough) {
  const std::vector<Flight> flights = flights_of(parts);
  double last = never;
  for (auto flight = flights.begin(); flight != flights.end() && last <= enough; ++flight) {
    for (const Part& part : parts) {
      if (is_ship(part) || &part == flight->source) continue;
      last = std::max(last, part.orbit->last_contact(flight->sweep.moved(Point{} - part.place)));
    }
    for (const Flight& other : std::span(flights.begin(), flight)) {
      const double contact = flight->sweep.last_contact(other.sweep);
      if (contact <= last || other.source == flight->source) continue;
      if (!fly_in_formation(*flight->source, *other.source)) last = contact;
    }
  }
  return last;
}

// Only one whose period is longer than it was watched can reach another.
bool staying_parts_touch(std::span<const Part> parts) {
  for (const Part& slow : parts) {
    if (is_ship(slow) || slow.orbit->period() <= slow.alone_until) continue;
    for (const Part& other : parts) {
      if (is_ship(other) || &other == &slow || slow.sweep().last_contact(other.sweep()) == never)
        continue;
      if (touch(moved(other.orbit->envelope(), other.place - slow.place), slow.orbit->envelope()))
        return true;
    }
  }
  return false;
}

}  // namespace life::fate
