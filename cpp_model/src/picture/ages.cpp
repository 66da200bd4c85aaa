#include "picture/ages.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace life {
namespace {

constexpr AgedCell least_rest_before_action = 4;

// Sixteen cells at a time. A comparison gives -1 in each lane where it holds.
using Lanes = std::int8_t __attribute__((vector_size(16)));

// Calls `change(first, second)` on the lanes of two rows, and stores what it gives.
template <typename Change>
void transform_lanes(const std::uint8_t* first, const std::uint8_t* second, std::span<AgedCell> to,
                     Change change) {
  const auto at = [&](std::size_t x, std::size_t count) {
    Lanes one{};
    Lanes other{};
    std::memcpy(&one, first + x, count);
    std::memcpy(&other, second + x, count);
    const Lanes result = change(one, other);
    std::memcpy(&to[x], &result, count);
  };
  std::size_t x = 0;
  for (; x + sizeof(Lanes) <= to.size(); x += sizeof(Lanes)) at(x, sizeof(Lanes));
  if (x < to.size()) at(x, to.size() - x);
}

void age_known(const AgedCell* before, const std::uint8_t* lit, bool stepped,
               std::span<AgedCell> to) {
  transform_lanes(before, lit, to, [stepped](Lanes was, Lanes is_lit) -> Lanes {
    const Lanes age = was & oldest;
    const Lanes mark = is_lit & lit_mark;
    const Lanes same = (was & lit_mark) == mark;
    if (!stepped) return mark | age | (~same & oldest);
    const Lanes is_action = is_lit & ~same & (age >= least_rest_before_action);
    return mark | (same & (age - (age < oldest))) | (is_action & action_mark);
  });
}

void age_unknown(const std::uint8_t* lit, std::span<AgedCell> to) {
  transform_lanes(lit, lit, to, [](Lanes is_lit, Lanes) { return (is_lit & lit_mark) | oldest; });
}

}  // namespace

AgePalette age_palette(const ThemeColours& colours, bool trails) {
  AgePalette palette{};
  for (unsigned cell = 0; cell < palette.size(); ++cell) {
    const unsigned age = trails ? cell & oldest : oldest;
    palette[cell] = (cell & lit_mark) != 0 ? blend(colours.born, colours.live, age, oldest)
                                           : blend(colours.trail, colours.dead, age, oldest);
  }
  return palette;
}

Box cells_in(const View& view) {
  const Point first = view.cell_at({0, 0});
  const Point last = view.cell_at({view.picture.width - 1, view.picture.height - 1});
  return {first, {last.x - first.x + 1, last.y - first.y + 1}};
}

void AgeMemory::begin_frame(Box cells, bool stepped) {
  std::swap(before_, now_);
  now_.box = cells;
  now_.in_row_order.resize(cells.size.width * cells.size.height);
  stepped_ = stepped;
}

std::span<const AgedCell> AgeMemory::age_row(std::int64_t row, std::span<const std::uint8_t> lit) {
  const std::int64_t left = now_.box.corner.x;
  const std::int64_t width = now_.box.size.width;
  const auto aged = std::span(now_.in_row_order).subspan(now_.index_of({left, row}), width);

  const auto& [corner, size] = before_.box;
  const bool row_is_known = row >= corner.y && row < corner.y + size.height;
  const auto first = std::clamp<std::int64_t>(corner.x - left, 0, width);
  const auto end = row_is_known ? std::clamp(corner.x + size.width - left, first, width) : first;
  age_unknown(lit.data(), aged.first(first));
  if (first < end) {
    age_known(&before_.in_row_order[before_.index_of({left + first, row})], &lit[first], stepped_,
              aged.subspan(first, end - first));
  }
  age_unknown(lit.data() + end, aged.subspan(end));
  return aged;
}

Action AgeMemory::action(const View& view) const {
  Action action;
  if (!stepped_ || now_.box == Box{}) return action;
  const auto [corner, size] = cells_in(view);
  const Point later = view.cell_at({view.picture.width / 2, view.picture.height / 2});
  const auto count = [&](std::int64_t y, std::int64_t from, std::int64_t end) {
    const AgedCell* const cells = &now_.in_row_order[now_.index_of({from, y})];
    return std::count_if(cells, cells + (end - from),
                         [](AgedCell cell) { return cell >= action_mark; });
  };
  for (std::int64_t y = corner.y; y < corner.y + size.height; ++y) {
    const std::int64_t on_right = count(y, later.x, corner.x + size.width);
    const std::int64_t in_row = count(y, corner.x, later.x) + on_right;
    action.cells += in_row;
    action.in_later_half.x += on_right;
    if (y >= later.y) action.in_later_half.y += in_row;
  }
  return action;
}

}  // namespace life
