// Characters in the core's font on a filled rectangle: docs/spec/picture.md, "Text".
#pragma once

#include <string_view>

#include "life/core/raster.hpp"

namespace life {

// The columns and rows of the core's own two boxes.
inline constexpr Size status_line_characters{108, 1};
inline constexpr Size help_characters{96, 22};

// What runs off the picture is cut off.
class TextBox {
 public:
  // In pixels.
  [[nodiscard]] static Size character_size(Size picture);
  // The top left pixels of the core's own two boxes.
  [[nodiscard]] static Point status_line_corner(Size picture);
  [[nodiscard]] static Point help_corner(Size picture);

  // Fills `characters` columns and rows from the pixel `corner`, and `rim` lines above and below.
  TextBox(Picture& picture, Point corner, Size characters, Colour backdrop, int rim = 0);

  void write(int column, int row, std::string_view text, Colour colour);
  // A bar at the left of this character.
  void caret(int column, int row, Colour colour);

 private:
  [[nodiscard]] Point corner_of(int column, int row) const;

  Picture& picture_;
  Point corner_;
  Size character_;
};

}  // namespace life
