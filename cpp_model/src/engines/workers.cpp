#include "engines/workers.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

#include "life/engine.hpp"

namespace life {

struct Workers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

// TBB is slow to count the cores, so a run that is too small to share out never asks.
Workers::Workers(int threads)
    : threads_(threads),
      arena_(std::make_unique<Arena>(threads == all_cores
                                         ? int{Arena::automatic}
                                         : std::min(threads, tbb::info::default_concurrency()))) {}

int Workers::threads() const {
  return threads_ == all_cores ? tbb::info::default_concurrency() : threads_;
}

Workers::~Workers() = default;

void Workers::run(int jobs, const std::function<void(int)>& job) const {
  if (jobs > 1 && threads() > 1) {
    arena_->execute([&] { tbb::parallel_for(0, jobs, std::cref(job), tbb::simple_partitioner()); });
  } else {
    for (int i = 0; i < jobs; ++i) job(i);
  }
}

}  // namespace life
