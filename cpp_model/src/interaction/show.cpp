#include "interaction/show.hpp"

#include <algorithm>
#include <utility>

#include "interaction/axis.hpp"

namespace life {
namespace {

constexpr int equal_groups_when_settled = 3;
constexpr int quiet_groups_when_dull = 2;
constexpr int most_groups_of_soup = 24;
constexpr int most_groups_of_showpiece = 8;

// The other two are chosen for a reason, such as eyesight.
Theme theme_after(Theme theme) {
  if (theme == Theme::dark) return Theme::amber;
  if (theme == Theme::amber) return Theme::blueprint;
  if (theme == Theme::blueprint) return Theme::neon;
  return theme == Theme::neon ? Theme::dark : theme;
}

}  // namespace

void Show::decide(Cues cues) {
  until_idle_ = cues.input || cues.own_button_down ? timeout_ : std::max(until_idle_ - 1, 0);
  is_left_alone_ = cues.left_alone_at_once || is_idle() || (is_left_alone_ && !cues.input);
  is_on_ = cues.allowed && is_left_alone_;
  if (!is_on_) end_scene();
  if (!is_on_ || cues.input) theme_ = cues.chosen_theme;
}

void Show::move_on(bool rule_suits_showpieces) {
  const bool to_showpiece = showpiece_ == 0 && rule_suits_showpieces;
  end_scene();
  if (to_showpiece) {
    showpiece_ = latest_showpiece_ = latest_showpiece_ % std::ssize(showpiece_rows) + 1;
  } else {
    theme_ = theme_after(theme_);
  }
}

void Show::end_scene() {
  showpiece_ = 0;
  watch_.forget();
}

void Wanderer::turn_towards(const Action& action) {
  for (const Axis& axis : both_axes) {
    const std::int64_t later = axis.of(action.in_later_half);
    const std::int64_t earlier = action.cells - later;
    if (later != earlier) axis.of(heading_) = later > earlier ? 1 : -1;
  }
}

Point Wanderer::wander(bool wanders, const View& view, Box area) {
  ticks_ += frame_ticks_;
  Point pixels;
  if (!wanders) return pixels;

  const Place first = view.place_at({0, 0});
  const Place past_last = view.place_at({view.picture.width, view.picture.height});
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

void SceneWatch::add(const Action& action) {
  action_.cells += action.cells;
  for (const Axis& axis : both_axes)
    axis.of(action_.in_later_half) += axis.of(action.in_later_half);
}

std::optional<SceneWatch::Group> SceneWatch::note(std::uint64_t population, bool is_showpiece) {
  const std::uint32_t value = population & 0xFFFFFF;
  if (notes_in_group_ == 0) range_ = {value, value};
  range_ = {std::min(range_.least, value), std::max(range_.greatest, value)};
  if (++notes_in_group_ < group_size_) return std::nullopt;

  notes_in_group_ = 0;
  ++groups_;
  equal_groups_ = range_ == std::exchange(range_before_, range_) ? equal_groups_ + 1 : 1;
  quiet_groups_ = !is_showpiece && action_.cells < least_action_ ? quiet_groups_ + 1 : 0;
  return Group{std::exchange(action_, {}),
               equal_groups_ >= equal_groups_when_settled ||
                   quiet_groups_ >= quiet_groups_when_dull ||
                   groups_ >= (is_showpiece ? most_groups_of_showpiece : most_groups_of_soup)};
}

}  // namespace life
