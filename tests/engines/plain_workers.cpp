// Workers for the ThreadSanitizer build. It cannot see into Debian's TBB, and so would take every
// job for a race.
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "engines/workers.hpp"
#include "life/engine.hpp"

namespace life {

struct Workers::Arena {};

Workers::Workers(int threads)
    : threads_(threads == all_cores ? static_cast<int>(std::thread::hardware_concurrency())
                                    : threads) {}

Workers::~Workers() = default;

int Workers::threads() const { return threads_; }

void Workers::run(int jobs, const std::function<void(int)>& job) const {
  std::atomic<int> next = 0;
  const auto work = [&] {
    // Relaxed, so that the counter itself hides no race.
    for (int mine = 0; (mine = next.fetch_add(1, std::memory_order_relaxed)) < jobs;) job(mine);
  };
  std::vector<std::future<void>> others;
  for (int n = 1; n < std::min(threads_, jobs); ++n) others.push_back(std::async(work));
  work();
  for (auto& other : others) other.get();
}

}  // namespace life
