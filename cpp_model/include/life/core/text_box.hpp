// Characters in the core's font on a filled rectangle: docs/spec/picture.md, "Text".
#pragma once

#include <cstdint>
#include <string_view>

#include "life/core/raster.hpp"

namespace life {

// From the largest picture to the smallest.
enum class TextWidth : std::uint8_t { wide, medium, narrow };

struct TextArea {
  Point corner;  // the top left pixel
  Size characters;
};

// Where the core puts its own text in a picture of some size.
struct TextLayout {
  TextWidth width = TextWidth::wide;
  int dot = 1;     // pixels a side
  Size character;  // in pixels
  TextArea status_line;
  TextArea help;
  int framed_height = 0;  // of the middle of the picture, which the status line leaves clear

  [[nodiscard]] bool help_meets_status_line() const {
    return help.corner.y + help.characters.height * character.height > status_line.corner.y;
  }
};

[[nodiscard]] TextLayout text_layout(Size picture);

// What runs off the picture is cut off.
class TextBox {
 public:
  // Fills `characters` columns and rows from the pixel `corner`, and `rim` lines above and below.
  TextBox(Picture& picture, Point corner, Size characters, Colour backdrop, int rim = 0);

  void write(int column, int row, std::string_view text, Colour colour);
  // A bar at the left of this character.
  void caret(int column, int row, Colour colour);

 private:
  [[nodiscard]] Point corner_of(int column, int row) const;

  Picture& picture_;
  Point corner_;
  TextLayout layout_;
};

}  // namespace life
