// Strokes and stamps, a frame's worth at a time: docs/spec/interaction.md, "The pen".
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "interaction/button_decoder.hpp"
#include "life/core/interaction.hpp"

namespace life {

// From one cell to another, neither of them wrapped.
struct Path {
  Point start;
  Point end;
};

class Pen {
 public:
  // Starts the stroke or stamp that the buttons ask for, if any, and says which.
  [[nodiscard]] Edit start(const ButtonState& buttons, const Settings& settings, Path path,
                           Zoom zoom);

  // Makes up to `most_visits` of those that are left, and gives the cells that they write.
  [[nodiscard]] std::vector<Point> work(std::optional<Size> board, Edges edges,
                                        std::size_t most_visits);
  void abandon() { visits_.clear(); }

  [[nodiscard]] bool busy() const { return !visits_.empty(); }
  [[nodiscard]] bool draws_live_cells() const { return alive_; }

 private:
  struct Visit {
    Point cell;
    bool writes = true;  // a stamp's dead cells only take time
  };

  // `brush` must be a full square.
  void visit_stroke(const Board& brush, Point start, Point end);
  void visit_box(const Board& shape, Point cell);

  std::deque<Visit> visits_;
  bool alive_ = true;
};

}  // namespace life
