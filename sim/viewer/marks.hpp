// The selection, or the held pattern, as the window draws it over the core's picture.
#pragma once

#include <memory>
#include <optional>

#include "life/core/theme.hpp"
#include "life/core/view.hpp"
#include "viewer/clip.hpp"

namespace life::sim {

struct Marks {
  Box box;
  std::shared_ptr<const Clip> cells;  // that would be put there, if any
  View view;                          // of the picture
  std::optional<Size> torus;          // which shows the box again in each copy of the board
  std::optional<Box> source{};        // that the cells are being dragged from
  bool is_framed = false;             // the torus shows only once, round the picture's middle
};

// Where the picture shows a torus that is framed.
[[nodiscard]] Box pixels_of_framed(Size torus, const View& view);

// However far out the view is, the box and each live cell cover at least a pixel.
void paint_marks(const Marks& marks, const ThemeColours& colours, Picture& picture);

}  // namespace life::sim
