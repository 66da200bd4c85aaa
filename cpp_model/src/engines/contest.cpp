#include "engines/contest.hpp"

#include <algorithm>
#include <utility>

#include "engines/tiles.hpp"

namespace life {
namespace {

using namespace std::chrono_literals;

// Shares of the run's time. As the trials grow, all of them together cost less than twice the last.
constexpr double share_to_lose = 0.03;
constexpr double share_to_move = 0.03;
constexpr double growth_to_trial = 2.5;
// `sparse` may have got faster since it was timed, but hardly by this much in a short while.
constexpr double safe_lead = 4;
// How much longer the run is when `sparse` is timed again, with that lead and without it.
constexpr double growth_to_review = 4;
constexpr double growth_to_close_review = 1.3;

// Those shares of it are less than the time that a program takes to start.
constexpr Seconds unnoticed_run = 20ms;

// The share of the time to come that counts, as a pattern may yet settle.
constexpr double trust_in_growing_future = 1.0 / 2;
constexpr double trust_in_steady_future = 1.0 / 8;
constexpr std::uint64_t age_by_which_most_soups_thin = 512;

// Rough costs, for where nothing has been measured.
constexpr Seconds time_to_begin_hashlife = 50us;
constexpr Seconds sparse_pace_of_square = 50ns;
constexpr double tiles_in_square = 2;

// More might not fit in `hashlife`, or in memory on their way there.
constexpr std::size_t most_tiles_to_try = most_tiles / 4;

// A whole number of the steps of `sparse` under any rule, as a shorter step wakes every tile.
constexpr std::uint64_t least_sparse_slice = 48;

}  // namespace

Contest::Contest(std::uint64_t squares) : sparse_pace_(sparse_pace_of_square * squares) {
  begin_trial(time_to_move_square_ * squares);
}

std::uint64_t Contest::generations_for_sparse(std::uint64_t wanted, Seconds time) const {
  double generations = 2 * recent_generations_;
  const Seconds longest = std::min(time, std::max<Seconds>(total_ / 4, time_to_begin_hashlife));
  if (2 * recent_time_ > longest) generations = longest / sparse_pace_;
  if (generations >= wanted) return wanted;
  const auto whole_steps = static_cast<std::uint64_t>(generations / least_sparse_slice);
  return std::min(wanted, std::max<std::uint64_t>(whole_steps, 1) * least_sparse_slice);
}

// A leap counts for nothing until it ends, so it must be well within what may still be lost.
Seconds Contest::time_for_hashlife(Seconds time) const {
  return std::min(time, std::max({(allowed_loss_ - loss_) / 2, allowed_loss_ / 4, loss_ / 4}));
}

bool Contest::sparse_ran(Slice slice, Tiles tiles, std::uint64_t left) {
  total_ += slice.time;
  recent_generations_ = slice.generations;
  recent_time_ = slice.time;
  sparse_pace_ = slice.time / slice.generations;
  age_ += slice.generations;
  if (age_ >= 2 * age_of_mark_) mark(tiles.awake);
  // In the first slice every tile is awake.
  if (++sparse_slices_ < 2 && !tiles.near_limit) return false;

  const Seconds future = sparse_pace_ * left;
  const Seconds run = total_ + std::min(future * trust_in_steady_future, unnoticed_run);
  // A pattern that grows is always dear to move beside its past, so its future counts too.
  const Seconds long_run = run + future * trust_in_future_;
  const Seconds time_to_move =
      time_to_begin_hashlife + time_to_move_square_ * tiles.in_use / tiles_in_square;
  // It wins a tie, since it tends to get faster.
  const bool was_faster =
      std::exchange(hashlife_pace_, {}).value_or(Seconds::max()) < 1.1 * sparse_pace_;
  const bool has_earned_trial = tiles.in_use <= most_tiles_to_try &&
                                total_ >= total_at_next_trial_ &&
                                share_to_move * long_run >= time_to_move;
  if (!was_faster && !has_earned_trial && !tiles.near_limit) return false;
  begin_trial(std::max(share_to_lose * run, std::min(share_to_lose * long_run, 2 * time_to_move)));
  return true;
}

void Contest::mark(std::size_t awake) {
  const bool grows = awake >= awake_at_mark_ + awake_at_mark_ / 4;
  trust_in_future_ = grows ? trust_in_growing_future : trust_in_steady_future;
  if (age_ < age_by_which_most_soups_thin || awake < awake_at_mark_) trust_in_future_ = 0;
  age_of_mark_ = age_;
  awake_at_mark_ = awake;
}

void Contest::begin_trial(Seconds allowed_loss) {
  allowed_loss_ = allowed_loss;
  loss_ = 0s;
  total_at_trial_ = std::max(total_, allowed_loss_);
  total_at_next_count_ = 0s;
}

std::uint64_t Contest::hashlife_ran(Slice slice) {
  total_ += slice.time;
  age_ += slice.generations;
  // About the last quarter of the run, as single leaps differ much.
  const double kept = std::min(1.0, total_ / 4 / std::max<Seconds>(recent_time_, 1ns));
  recent_generations_ = recent_generations_ * kept + slice.generations;
  recent_time_ = recent_time_ * kept + slice.time;
  // Old gains must not pay for much new chaos.
  loss_ = std::max(loss_ + slice.time - sparse_pace_ * slice.generations, -total_ / 2);

  const bool has_lost = loss_ > allowed_loss_;
  const bool leads = safe_lead * recent_time_ < sparse_pace_ * recent_generations_;
  // In the middle of a leap it looks slower than it is.
  const bool is_due =
      slice.generations > 0 &&
      total_ > total_at_trial_ * (leads ? growth_to_review : growth_to_close_review);
  if ((!has_lost && !is_due) || total_ < total_at_next_count_) return 0;
  total_at_next_count_ = total_ + (has_lost ? loss_ : total_) / 4;
  return std::max(share_to_move * total_, has_lost ? loss_ : 0s) / time_to_move_square_;
}

void Contest::changed_to_sparse(Seconds time) {
  hashlife_pace_ = recent_generations_ > 0 ? recent_time_ / recent_generations_ : Seconds::max();
  changed(time);
  total_at_next_trial_ = growth_to_trial * total_;
  sparse_slices_ = 0;
}

void Contest::changed_to_hashlife(Seconds time, Tiles tiles) {
  constexpr std::size_t least_tiles_to_time = 256;
  if (tiles.in_use >= least_tiles_to_time) {
    time_to_move_square_ = 2 * time * tiles_in_square / tiles.in_use;
  }
  changed(time);
}

void Contest::changed(Seconds time) {
  total_ += time;
  recent_generations_ = 0;
  recent_time_ = 0s;
}

}  // namespace life
