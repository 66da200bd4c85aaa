#include "picture/text_panel.hpp"

#include <bit>

#include "life/core/font.hpp"
#include "picture/canvas.hpp"

namespace life {
namespace {

int dot_pixels(Size picture) { return picture.height >= 720 ? 2 : 1; }

}  // namespace

Size panel_size(Size characters, Size picture) {
  return {characters.width * glyph_size.width * dot_pixels(picture),
          characters.height * glyph_size.height * dot_pixels(picture)};
}

TextPanel::TextPanel(Point corner, Size characters, Colour background, Picture& picture)
    : corner_(corner), picture_(picture) {
  fill_box({corner, panel_size(characters, picture.size)}, background, picture);
}

void TextPanel::write(int column, int row, char character, Colour colour) {
  const int dot = dot_pixels(picture_.size);
  const Size offset = panel_size({column, row}, picture_.size);
  Point left{corner_.x + offset.width, corner_.y + offset.height};
  for (unsigned dots : glyph_of(character)) {
    for (; dots != 0; dots &= dots - 1) {
      fill_box({{left.x + std::countr_zero(dots) * dot, left.y}, {dot, dot}}, colour, picture_);
    }
    left.y += dot;
  }
}

}  // namespace life
