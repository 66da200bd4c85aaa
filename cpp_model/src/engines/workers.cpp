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

Workers::Workers(int threads)
    : threads_(threads == all_cores ? tbb::info::default_concurrency() : threads),
      arena_(std::make_unique<Arena>(std::min(threads_, tbb::info::default_concurrency()))) {}

Workers::~Workers() = default;

void Workers::run(int jobs, const std::function<void(int)>& job) const {
  if (jobs > 1 && threads_ > 1) {
    arena_->execute([&] { tbb::parallel_for(0, jobs, std::cref(job), tbb::simple_partitioner()); });
  } else {
    for (int i = 0; i < jobs; ++i) job(i);
  }
}

}  // namespace life
