#include "life/core/pace.hpp"

#include <algorithm>

namespace life {
namespace {

// A growing pattern soon outdates a measure of its speed.
constexpr double most_growth_of_slice = 4;

}  // namespace

std::uint64_t Pace::slice_for(const Engine& engine, std::uint64_t wanted, Seconds time) const {
  const double growth =
      last_time_ * most_growth_of_slice <= time ? most_growth_of_slice : time / last_time_;
  const auto affordable = static_cast<std::uint64_t>(last_slice_ * growth);
  const bool steps_singly = engine_type(engine.name()).abilities.steps_singly;
  const std::uint64_t slice = std::min(wanted, std::max(affordable, steps_singly ? 1 : whole_pass));
  return slice > whole_pass ? slice - slice % whole_pass : slice;
}

std::uint64_t Pace::run_slice(Engine& engine, std::uint64_t wanted, Seconds time) {
  const auto began = std::chrono::steady_clock::now();
  const std::optional<std::uint64_t> own_slice = engine.advance_for(wanted, time);
  const std::uint64_t slice = own_slice ? *own_slice : slice_for(engine, wanted, time);
  if (!own_slice) engine.advance(slice);
  last_time_ = std::chrono::steady_clock::now() - began;
  last_slice_ = slice;
  busy_ += last_time_;
  return slice;
}

}  // namespace life
