#include "identify/sweep.hpp"

#include <algorithm>
#include <cstdlib>

namespace life::fate {
namespace {

// Sides n and n ^ 1 are opposite.
constexpr std::array<Point, 8> outwards{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};

double along(int side, Point point) {
  return outwards[side].x * point.x + outwards[side].y * point.y;
}

}  // namespace

// Equal fractions round to equal doubles, so ships of one speed never seem to converge.
Sweep::Sweep(Point shift, Time period) {
  for (int n = 0; n < std::ssize(sides_); ++n) sides_[n].speed = along(n, shift) / period;
}

void Sweep::hold(Run run, Time time) {
  for (int n = 0; n < std::ssize(sides_); ++n) {
    const Point end{outwards[n].x > 0 ? run.last : run.first, run.y};
    sides_[n].reach = std::max(sides_[n].reach, along(n, end) - sides_[n].speed * time);
  }
}

void Sweep::hold(const CellSet& cells, Time time) {
  for (const Run run : runs_of(cells)) hold(run, time);
}

Sweep Sweep::moved(Point offset) const {
  Sweep result = *this;
  for (int n = 0; n < std::ssize(sides_); ++n) result.sides_[n].reach += along(n, offset);
  return result;
}

Sweep Sweep::stream_from(Time start) const {
  Sweep result = *this;
  for (Side& side : result.sides_) {
    side.speed = std::max(side.speed, 0.0);
    side.reach -= side.speed * start;
  }
  return result;
}

double Sweep::last_contact(const Sweep& other) const {
  constexpr double rounding = 1e-3;
  double first = never;
  double last = for_ever;
  for (int n = 0; n < std::ssize(sides_); ++n) {
    // Two cells share a neighbour only within 2 of each other, in x and in y.
    const double margin = 2 * (std::abs(outwards[n].x) + std::abs(outwards[n].y)) + rounding;
    const double overlap = sides_[n].reach + other.sides_[n ^ 1].reach + margin;
    const double growth = sides_[n].speed + other.sides_[n ^ 1].speed;
    if (growth > 0) first = std::max(first, -overlap / growth);
    if (growth < 0) last = std::min(last, -overlap / growth);
    if (first > last || (growth == 0 && overlap < 0)) return never;
  }
  return last;
}

}  // namespace life::fate
