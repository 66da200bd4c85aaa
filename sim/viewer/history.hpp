// The boards that undo and redo go back to.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "viewer/label.hpp"

namespace life::sim {

struct Snapshot {
  AnyWorld world;
  Label label;
  std::string change;      // what came after it, such as "the stroke"
  bool keeps_view = true;  // false if that change moved the view, as a load does
};

// Forgets the oldest snapshots to stay within its limits, but never the latest one.
class History {
 public:
  struct Limits {
    std::size_t levels = 100;
    std::size_t bytes = std::size_t{256} << 20;
  };
  enum class Direction : bool { undo, redo };

  History() = default;
  explicit History(Limits limits) : limits_(limits) {}

  [[nodiscard]] static std::size_t bytes_of(Size board);
  [[nodiscard]] static std::size_t bytes_of(const AnyWorld& world);
  [[nodiscard]] std::size_t bytes() const;

  // Notes the board as it was before a change. What was undone can then no longer be redone.
  void record(Snapshot before);
  void forget();

  [[nodiscard]] bool can(Direction direction) const;
  // These two need can(direction).
  [[nodiscard]] const Snapshot& next(Direction direction) const;
  // Trades the board as it is for the one before or after it. With none, there is no way back.
  [[nodiscard]] Snapshot travel(Direction direction, std::optional<AnyWorld> now, Label label);

 private:
  void trim();

  Limits limits_;
  std::deque<Snapshot> past_;    // the nearest is last
  std::deque<Snapshot> future_;  // likewise
};

}  // namespace life::sim
