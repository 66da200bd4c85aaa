#include "interaction/show.hpp"

#include <algorithm>

#include "interaction/axis.hpp"

namespace life {

void Show::decide(Cues cues) {
  boundaries_left_ = cues.input ? timeout_ : std::max(boundaries_left_ - 1, 0);
  if (cues.left_alone_at_once) boundaries_left_ = 0;
  is_on_ = cues.allowed && boundaries_left_ == 0;
  if (!is_on_) ash_watch_.forget();
}

Point Wanderer::wander(bool showing, const View& view, Box area) {
  ticks_ += frame_ticks_;
  Point pixels;
  if (!showing) return pixels;

  const Point first = view.place_at({0, 0});
  const Point past_last = view.place_at({view.picture.width, view.picture.height});
  const auto move = [&](const Axis& axis) {
    const std::int64_t start = axis.of(area.corner);
    const bool at_start = axis.of(first) <= start * places_in_cell;
    const bool at_end = axis.of(past_last) >= (start + axis.of(area.size)) * places_in_cell;
    if (at_start && at_end) return;
    if (at_start) axis.of(heading_) = 1;
    if (at_end) axis.of(heading_) = -1;
    axis.of(pixels) = axis.of(heading_);
  };
  if (ticks_ % 2 == 0) move(sideways);
  if (ticks_ % 4 == 0) move(up_and_down);
  return pixels;
}

bool AshWatch::note(std::uint64_t population) {
  constexpr int equal_groups_when_settled = 3;
  const std::uint32_t value = population & 0xFFFFFF;
  if (notes_in_group_ == 0) group_ = {value, value};
  group_ = {std::min(group_.least, value), std::max(group_.greatest, value)};
  if (++notes_in_group_ < group_size_) return false;

  notes_in_group_ = 0;
  equal_groups_ = group_ == group_before_ ? equal_groups_ + 1 : 1;
  group_before_ = group_;
  return equal_groups_ >= equal_groups_when_settled;
}

}  // namespace life
