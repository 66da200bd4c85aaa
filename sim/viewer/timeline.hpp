// Copies of the board from its past, from which any generation since can be computed again.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "life/world.hpp"

namespace life::sim {

// The generations from one change of the board to the next.
struct Era {
  std::map<std::uint64_t, AnyWorld> boards;  // by generation; each follows from those before it
  bool is_copied = false;                    // a board has come, or is on its way
  std::optional<std::uint64_t> began;        // the generation of the first to come

  std::shared_ptr<Era> before;     // none after a load, a clear or a new soup
  std::uint64_t before_until = 0;  // its last generation that is known to have happened
  // The board stepped before it was copied, so the generations after `before_until` are lost.
  bool has_gap = false;
  // The user chose `sparse`, which may have run far more generations than `auto` could replay.
  bool ran_on_sparse = false;
};

// The era that a change begins, at `generation` or later.
[[nodiscard]] std::shared_ptr<Era> era_after(const std::shared_ptr<Era>& era,
                                             std::uint64_t generation);

struct Moment {
  std::shared_ptr<Era> era;
  std::uint64_t generation = 0;
  bool operator==(const Moment&) const = default;
};

// The moment nearest to `wanted` that can be computed again: the one itself, or the latest in its
// past, or else the earliest of all. If its own era has no board, that is at UINT64_MAX.
[[nodiscard]] Moment nearest_kept(const Moment& wanted);

// Told how far a replay has come. It ends there if this gives false.
using ReplayWatcher = std::function<bool(std::uint64_t reached, std::uint64_t goal)>;

// Holds the eras' boards to a budget. The first of the latest era is always kept.
class Timeline {
 public:
  // `room` gives the budget in bytes. `beat` is called during waits.
  Timeline(std::function<std::size_t()> room, std::function<void()> beat)
      : room_(std::move(room)), beat_(std::move(beat)) {}

  void keep(const std::shared_ptr<Era>& era, AnyWorld world);
  // The same for a copy that comes some frames late.
  void expect(std::shared_ptr<Era> era, std::future<AnyWorld> world);
  // Files the copies that have come.
  void collect();
  // Waits for them all.
  void settle();

  // Computes a moment that is kept, or lies ahead, and keeps some boards from the way there.
  [[nodiscard]] AnyWorld replay(const Moment& goal, int threads, const ReplayWatcher& watcher);

  [[nodiscard]] std::size_t bytes() const;

 private:
  void file_first();
  void file(const std::shared_ptr<Era>& era, AnyWorld world);
  void trim(const std::shared_ptr<Era>& latest, std::uint64_t generation);

  std::function<std::size_t()> room_;
  std::function<void()> beat_;
  std::deque<std::pair<std::shared_ptr<Era>, std::future<AnyWorld>>> coming_;
  std::vector<std::weak_ptr<Era>> eras_;  // those with boards, oldest first
};

}  // namespace life::sim
