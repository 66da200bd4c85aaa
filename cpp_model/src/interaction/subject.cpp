#include "interaction/subject.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

#include "interaction/axis.hpp"
#include "interaction/escaping_ships.hpp"

namespace life {
namespace {

// A survey of this many takes a small part of a frame.
constexpr std::uint64_t cells_surveyed_for_a_picture = 2000;
// In cells a picture. A slower ship stays in the room that framing leaves round it.
constexpr int least_slide_in_flight = 5;
// So that the phases of a small oscillator do not count as shrinking.
constexpr int least_shrinkage = 32;

std::int64_t longer_side(Size size) { return std::max(size.width, size.height); }

void set_span(Box& box, const Axis& axis, std::int64_t first, std::int64_t length) {
  axis.of(box.corner) = first;
  box.size.*axis.side = static_cast<int>(std::min<std::int64_t>(length, INT_MAX));
}

}  // namespace

Box Subject::box_in_flight() const {
  Box wider = box;
  for (const Axis& axis : both_axes) {
    const std::int64_t ahead = 2 * axis.of(slide);
    if (std::abs(axis.of(slide)) < least_slide_in_flight) continue;
    set_span(wider, axis, axis.of(box.corner) + std::min<std::int64_t>(ahead, 0),
             axis.of(box.size) + std::abs(ahead));
  }
  return wider;
}

Subject SubjectTracker::track(const Engine& engine, std::uint64_t population) {
  const Box live = engine.live_box();
  const bool has_shrunk = 2 * longer_side(live.size) + least_shrinkage <= longer_side(box_.size);
  if (engine.info().board || population == 0 || has_shrunk) {
    *this = SubjectTracker(live);
    return {box_, {}};
  }

  // Ships cannot escape without making the whole larger.
  Point slide;
  if (live.size.width <= box_.size.width && live.size.height <= box_.size.height) {
    slide = take_in(live);
  } else if (may_survey(live.size, population)) {
    const Body body = body_of(std::get<UnboundedWorld>(engine.save()));
    live_at_survey_ = live.size;
    ship_cells_ = body.ship_cells;
    credit_ = 0;
    if (box_.size.width == 0) box_ = body.box;
    slide = take_in(body.box);
  }
  return {box_, slide};
}

// Growth by a sixteenth is rare enough to be worth a look at once, unless it is only ships again.
bool SubjectTracker::may_survey(Size live, std::uint64_t population) {
  credit_ += cells_surveyed_for_a_picture;
  const Size known{std::max(live_at_survey_.width, box_.size.width),
                   std::max(live_at_survey_.height, box_.size.height)};
  const int growth = std::max(live.width - known.width, live.height - known.height);
  return credit_ >= (growth > longer_side(box_.size) / 16 ? ship_cells_ : population);
}

Point SubjectTracker::take_in(Box cells) {
  Point slide;
  for (const Axis& axis : both_axes) {
    const std::int64_t first = axis.of(box_.corner);
    const std::int64_t end = first + axis.of(box_.size);
    const std::int64_t before = std::max<std::int64_t>(first - axis.of(cells.corner), 0);
    const std::int64_t after =
        std::max<std::int64_t>(axis.of(cells.corner) + axis.of(cells.size) - end, 0);
    if (before == 0 && after == 0) continue;

    // What comes back is swinging to and fro, and the box must hold both ends of that.
    const int heading = after > before ? 1 : -1;
    const bool turns = std::exchange(axis.of(heading_), heading) == -heading;
    const std::int64_t both = before + (end - first) + after;
    const std::int64_t length = turns ? both : std::max(end - first, axis.of(cells.size));
    set_span(box_, axis, heading > 0 ? end + after - length : first - before, length);
    axis.of(slide) = heading * (both - length);
  }
  return slide;
}

}  // namespace life
