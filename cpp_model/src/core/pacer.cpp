#include "core/pacer.hpp"

#include <algorithm>

namespace life {

std::uint64_t Pacer::generations_due(const Demand& demand, std::uint64_t all_it_can) {
  const Mode mode = demand.may_step ? demand.mode : Mode::paused;
  frames_played_ = mode == Mode::playing && !demand.fast_forward ? frames_played_ + 1 : 0;
  if (mode == Mode::paused) return 0;
  if (mode == Mode::step) return 1;
  if (mode == Mode::running_to) return std::min(all_it_can, demand.to_target);
  if (demand.fast_forward) return all_it_can;
  const auto [generations, frames] = demand.speed;
  return frames_played_ * generations / frames - (frames_played_ - 1) * generations / frames;
}

}  // namespace life
