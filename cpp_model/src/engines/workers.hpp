// Spreads jobs over the cores.
#pragma once

#include <functional>
#include <memory>

namespace life {

class Workers {
 public:
  // all_cores, or 1 and up. No more run at once than there are cores.
  explicit Workers(int threads);
  ~Workers();

  // The number asked for, by which callers cut up their work.
  [[nodiscard]] int threads() const;
  // Calls job(0) to job(jobs - 1) in any order, and waits for them all.
  void run(int jobs, const std::function<void(int job)>& job) const;

 private:
  struct Arena;  // keeps TBB's headers, which are slow to compile, in one file

  int threads_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace life
