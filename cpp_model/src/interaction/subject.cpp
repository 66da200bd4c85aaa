#include "interaction/subject.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "interaction/axis.hpp"

namespace life {
namespace {

// A survey of this many takes a small part of a frame.
constexpr std::uint64_t cells_surveyed_for_a_picture = 2000;
// A survey unpacks them all.
constexpr std::uint64_t most_cells_surveyed = 4'000'000;
// In cells a picture. A slower ship stays in the room that framing leaves round it.
constexpr int least_slide_in_flight = 5;
// So that the phases of a small oscillator do not count as shrinking.
constexpr int least_shrinkage = 32;
constexpr std::uint64_t least_ship_cells_of_breeder = 500;

std::int64_t longer_side(BoxSize size) { return std::max(size.width, size.height); }

void set_span(Box& box, const Axis& axis, std::int64_t first, std::int64_t length) {
  axis.of(box.corner) = first;
  box.size.*axis.side = length;
}

// How far `cells` stick out of `box` at its start and at its end.
std::pair<std::int64_t, std::int64_t> overhang(Box cells, Box box, const Axis& axis) {
  const std::int64_t before = axis.of(box.corner) - axis.of(cells.corner);
  const std::int64_t after = axis.of(cells.size) - axis.of(box.size) - before;
  return {std::max<std::int64_t>(before, 0), std::max<std::int64_t>(after, 0)};
}

// With a quarter to spare, so that in time it catches up with anything.
bool light_can_reach(Box cells, Box from, std::uint64_t generations) {
  return std::ranges::all_of(both_axes, [&](const Axis& axis) {
    const auto [before, after] = overhang(cells, from, axis);
    return __int128_t{std::max(before, after)} * 4 / 5 <= generations;
  });
}

}  // namespace

Box Subject::box_in_flight() const {
  Box wider = box;
  for (const Axis& axis : both_axes) {
    const std::int64_t ahead =
        std::clamp(2 * axis.of(slide), -max_plane_coordinate, max_plane_coordinate);
    if (std::abs(axis.of(slide)) < least_slide_in_flight) continue;
    set_span(wider, axis, axis.of(box.corner) + std::min<std::int64_t>(ahead, 0),
             axis.of(box.size) + std::abs(ahead));
  }
  return wider;
}

Subject SubjectTracker::track(const Engine& engine, std::uint64_t population) {
  const WorldInfo info = engine.info();
  Box cells = engine.live_box();
  const bool has_shrunk = 2 * longer_side(cells.size) + least_shrinkage <= longer_side(box_.size);
  if (info.board || population == 0 || has_shrunk) *this = SubjectTracker(cells);

  // Ships cannot escape without making the whole larger.
  if (cells.size.width > box_.size.width || cells.size.height > box_.size.height) {
    const bool can_survey = population <= most_cells_surveyed;
    if (can_survey && may_survey(cells.size, population)) {
      survey(engine, cells);
    } else if (can_survey && credit_ >= body_.ship_cells) {
      return {box_with_room(), {}};
    }
    cells = body_now(cells);
    // A body that seems to leap is a far ship in a phase that is hard to tell.
    if (generation_ && !light_can_reach(cells, box_, info.generation - *generation_)) {
      return {box_with_room(), {}};
    }
  }
  generation_ = info.generation;
  const Point slide = take_in(cells);
  return {box_with_room(), slide};
}

void SubjectTracker::expect_leap() {
  generation_.reset();
  live_at_survey_ = {};
  body_ = {};
}

// Growth by a sixteenth is rare enough to be worth a look at once, unless it is only ships again.
bool SubjectTracker::may_survey(BoxSize live, std::uint64_t population) {
  credit_ += cells_surveyed_for_a_picture;
  const BoxSize known{std::max(live_at_survey_.size.width, box_.size.width),
                      std::max(live_at_survey_.size.height, box_.size.height)};
  const std::int64_t growth = std::max(live.width - known.width, live.height - known.height);
  return credit_ >= (growth > longer_side(box_.size) / 16 ? body_.ship_cells : population);
}

void SubjectTracker::survey(const Engine& engine, Box live) {
  const Body body = body_of(std::get<UnboundedWorld>(engine.save()));
  if (box_.size.width == 0) *this = SubjectTracker(body.box);
  body_ = body;
  live_at_survey_ = live;
  credit_ = 0;
  // A breeder keeps pace with its ships, so they cannot make it small.
  const std::int64_t side = longer_side(body.box.size);
  if (body.ship_cells >= least_ship_cells_of_breeder && side >= 2 * longer_side(first_size_) &&
      longer_side(live.size) <= side + side / 4) {
    body_.box = live;
  }
}

// Where no ship was escaping at the last survey, the body still reaches as far as the live cells.
Box SubjectTracker::body_now(Box live) const {
  Box body;
  for (const Axis& axis : both_axes) {
    const auto [ships_before, ships_after] = overhang(live_at_survey_, body_.box, axis);
    const Box& first = ships_before > 0 ? body_.box : live;
    const Box& last = ships_after > 0 ? body_.box : live;
    const std::int64_t end = axis.of(last.corner) + axis.of(last.size);
    set_span(body, axis, axis.of(first.corner),
             std::max<std::int64_t>(end - axis.of(first.corner), 1));
  }
  return body;
}

// What grows needs room to grow in, since the surveys and the gliding view both lag behind it.
Box SubjectTracker::box_with_room() const {
  Box box = box_;
  for (const Axis& axis : both_axes) {
    const std::int64_t room = (axis.of(box_.size) - axis.of(first_size_)) / 12;
    set_span(box, axis, axis.of(box_.corner) - room, axis.of(box_.size) + 2 * room);
  }
  return box;
}

Point SubjectTracker::take_in(Box cells) {
  Point slide;
  for (const Axis& axis : both_axes) {
    const std::int64_t first = axis.of(box_.corner);
    const std::int64_t end = first + axis.of(box_.size);
    const auto [before, after] = overhang(cells, box_, axis);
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
