// The seeding, load or save under way, and the files that wait: docs/spec/core.md, "Loading".
#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "life/core/status.hpp"
#include "life/files.hpp"

namespace life {

class Jobs {
 public:
  void offer(PatternFile file) { files_.push_back(std::move(file)); }
  [[nodiscard]] bool has_file() const { return !files_.empty(); }
  // The first on offer, which is that of a load under way.
  PatternFile take_file() {
    PatternFile file = std::move(files_.front());
    files_.pop_front();
    return file;
  }

  // With no number of `frames`, it lasts until report_over().
  void start(Activity activity, std::optional<int> frames = {}) { job_ = {activity, frames}; }
  void report_over() { job_.is_over = true; }
  // Once at each boundary. Gives the job that ends there, if any.
  [[nodiscard]] Activity cross_boundary() {
    const bool ends = job_.boundaries_left ? --*job_.boundaries_left == 0 : job_.is_over;
    return ends ? std::exchange(job_, {}).activity : Activity::none;
  }
  void abandon() {
    if (std::exchange(job_, {}).activity == Activity::loading) files_.pop_front();
  }

  [[nodiscard]] Activity activity() const { return job_.activity; }
  [[nodiscard]] bool busy() const { return activity() != Activity::none; }

 private:
  struct Job {
    Activity activity = Activity::none;
    std::optional<int> boundaries_left;
    bool is_over = false;
  };

  Job job_;
  std::deque<PatternFile> files_;
};

}  // namespace life
