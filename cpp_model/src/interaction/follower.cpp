#include "interaction/follower.hpp"

#include <algorithm>

#include "arithmetic.hpp"
#include "interaction/cursor.hpp"

namespace life {
namespace {

bool straddles_seam(Box cells, BoxSize torus) {
  return std::ranges::any_of(both_axes, [&](const Axis& axis) {
    return axis.of(cells.corner) == 0 && axis.of(cells.size) == axis.of(torus);
  });
}

Place glided(const View& view, Place target, std::optional<BoxSize> torus) {
  const __int128_t leash = __int128_t{32} * stride_in(view.picture) * view.zoom.step();
  for (const Axis& axis : both_axes) {
    __int128_t lag = axis.of(view.middle) - axis.of(target);
    const std::int64_t turn = torus ? axis.of(*torus) * places_in_cell : 0;
    if (lag >= turn / 2) {
      lag -= turn;
    } else if (lag < -turn / 2) {
      lag += turn;
    }
    axis.of(target) += std::clamp(lag - divide_down(lag, 16), -leash, leash - 1);
  }
  return target;
}

}  // namespace

bool Follower::follow(Box cells, Edges edges, Viewport& viewport) {
  const auto torus = edges == Edges::torus ? std::optional(viewport.area().size) : std::nullopt;
  has_arrived_ = false;
  if (!torus || !straddles_seam(cells, *torus)) {
    at_seam_ = 0;
  } else if (at_seam_ < patience_) {
    ++at_seam_;
    return false;
  }

  const View before = viewport.view();
  viewport.go_to(glided(before, middle_of(cells), torus));

  const int zoom = before.zoom.code;
  const int fitting = viewport.fitting_zoom(cells.size).code;
  if (fitting <= zoom) {
    before_zooming_in_ = 0;
    if (fitting < zoom) viewport.set_zoom({zoom - 1});
  } else if (before_zooming_in_ < patience_) {
    ++before_zooming_in_;
  } else {
    viewport.set_zoom({zoom + 1});
  }
  has_arrived_ = fitting == zoom && viewport.view() == before;
  return true;
}

}  // namespace life
