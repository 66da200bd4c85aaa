// Strokes and stamps, a frame's worth at a time: docs/interaction.md, "The pen".
#pragma once

#include <cstddef>
#include <deque>

#include "life/world.hpp"

namespace life {

class Pen {
 public:
  // Cells are not wrapped. `brush` must be a full square.
  void start_stroke(const Board& brush, Point start, Point end, bool alive);
  void start_stamp(const Board& shape, Point cell);

  // Makes up to `most_visits` of those that are left.
  void work(World& world, bool inverted, std::size_t most_visits);
  void abandon() { visits_.clear(); }

  [[nodiscard]] bool busy() const { return !visits_.empty(); }

 private:
  struct Visit {
    Point cell;
    bool writes = true;  // a stamp's dead cells only take time
  };

  void visit_box(const Board& shape, Point cell);

  std::deque<Visit> visits_;
  bool alive_ = true;
};

}  // namespace life
