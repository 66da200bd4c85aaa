// Text in the core's own font, drawn over a picture.
#pragma once

#include <string>
#include <string_view>

#include "life/core/raster.hpp"

namespace life::sim {

// The font has no Unicode, so each other character becomes one question mark.
[[nodiscard]] std::string in_ascii(std::string_view text);

// A rectangle of characters. What runs off the picture is cut off.
class TextPanel {
 public:
  // In pixels: the same as in the core's own text.
  [[nodiscard]] static Size character_size(Size picture);

  // Fills `characters` columns and rows, from the pixel `corner`, and a rim round them.
  TextPanel(Picture& picture, Point corner, Size characters, Colour background);

  void write(int column, int row, std::string_view text, Colour colour);
  // A bar at the left of this character.
  void caret(int column, int row, Colour colour);

 private:
  [[nodiscard]] Point corner_of(int column, int row) const;
  void fill(Box box, Colour colour);

  Picture& picture_;
  Point corner_;
  Size character_;
};

}  // namespace life::sim
