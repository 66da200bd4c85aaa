#include "engines/plane_choice.hpp"

#include <algorithm>
#include <ctime>

namespace life {
namespace {

// Whoever steps by fewer is looking at the generations, and gains nothing from leaps.
constexpr std::uint64_t least_run_for_trial = 64;
// Even a lone cell may need four tiles.
constexpr std::uint64_t most_squares_to_unpack = most_tiles / 4;
// What `hashlife` has learnt helps its next trial, but is not worth much memory.
constexpr std::size_t most_bytes_between_trials = 64 << 20;

// Other programs do not add to it, and the thread that shares out tiles is busy until all are done.
Seconds time_of_thread() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

// The tree of chaos has more nodes than it has squares of 16x16 cells.
bool is_large_and_repeats_itself(const Plane& plane) {
  constexpr std::uint64_t least_squares = 1024;
  return plane.occupied_squares(4) > std::max<std::uint64_t>(least_squares, plane.root());
}

}  // namespace

Engine& PlaneChoice::load(const UnboundedWorld& world) {
  if (!is_large_and_repeats_itself(world.plane) && unpack(world)) {
    hashlife_.forget();
    contest_ = Contest();
    return sparse_;
  }
  hashlife_.load(world);
  contest_ = Contest(world.plane.occupied_squares(moving_square_level));
  return hashlife_;
}

std::uint64_t PlaneChoice::run_slice(Engine*& in_use, std::uint64_t wanted, Seconds time) {
  if (wanted == 0) return 0;
  if (in_use == &hashlife_) return run_hashlife(in_use, wanted, time);
  if (wanted >= least_run_for_trial || contest_.is_timing_sparse() || is_crowded()) {
    return run_sparse(in_use, wanted, time);
  }
  sparse_.advance(wanted);
  return wanted;
}

std::uint64_t PlaneChoice::run_sparse(Engine*& in_use, std::uint64_t wanted, Seconds time) {
  const std::uint64_t done = contest_.generations_for_sparse(wanted, time);
  const Seconds began = time_of_thread();
  sparse_.advance(done);
  const Seconds ended = time_of_thread();

  const Contest::Tiles tiles{sparse_.tiles().tiles_in_use(), sparse_.tiles().tiles_awake(),
                             is_crowded()};
  if (contest_.sparse_ran({done, ended - began}, tiles, wanted - done)) {
    hashlife_.load(sparse_.save());
    sparse_.load(UnboundedWorld{});
    in_use = &hashlife_;
    contest_.changed_to_hashlife(time_of_thread() - ended, tiles);
  } else if (!contest_.is_timing_sparse() && hashlife_.bytes() > most_bytes_between_trials) {
    hashlife_.forget();
  }
  return done;
}

std::uint64_t PlaneChoice::run_hashlife(Engine*& in_use, std::uint64_t wanted, Seconds time) {
  const Seconds began = time_of_thread();
  const std::uint64_t done =
      hashlife_.advance_for(wanted, contest_.time_for_hashlife(time)).value_or(0);
  const Seconds ended = time_of_thread();

  const std::uint64_t squares =
      std::min(contest_.hashlife_ran({done, ended - began}), most_squares_to_unpack);
  if (squares > 0 && hashlife_.occupied_squares(moving_square_level, squares) < squares &&
      unpack(hashlife_.save())) {
    in_use = &sparse_;
    contest_.changed_to_sparse(time_of_thread() - ended);
  }
  return done;
}

// Says whether there was room.
bool PlaneChoice::unpack(const AnyWorld& world) {
  try {
    sparse_.load(world);
    return true;
  } catch (const EngineError&) {
    return false;
  }
}

bool PlaneChoice::is_crowded() const {
  return sparse_.tiles().tiles_in_use() > most_tiles - most_tiles / 16;
}

}  // namespace life
