// Characters on a filled rectangle: docs/picture.md, "Text".
#pragma once

#include "life/core/raster.hpp"

namespace life {

// In pixels, for a panel of so many columns and rows.
[[nodiscard]] Size panel_size(Size characters, Size picture);

class TextPanel {
 public:
  // Paints the blank panel.
  TextPanel(Point corner, Size characters, Colour background, Picture& picture);

  void write(int column, int row, char character, Colour colour);

 private:
  Point corner_;
  Picture& picture_;
};

}  // namespace life
