// Which pixels of a view are lit, kept so that they can be painted after the board has moved on.
#pragma once

#include <cstdint>
#include <vector>

#include "life/core/view.hpp"
#include "picture/cell_line.hpp"

namespace life {

class LitMap {
 public:
  LitMap(const World& world, const View& view);

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Size board() const { return board_; }
  [[nodiscard]] Edges edges() const { return edges_; }
  // `cell_row` is that of some row of the view's pixels.
  [[nodiscard]] const CellLine& line_at(std::int64_t cell_row) const;

 private:
  View view_;
  Size board_;
  Edges edges_;
  std::vector<CellLine> lines_;
};

}  // namespace life
