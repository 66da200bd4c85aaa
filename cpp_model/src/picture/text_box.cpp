#include "life/core/text_box.hpp"

#include <algorithm>
#include <bit>

#include "life/core/font.hpp"
#include "picture/canvas.hpp"

namespace life {

Size TextBox::character_size(Size picture) {
  const int dot = picture.height >= 720 ? 2 : 1;
  return {glyph_size.width * dot, glyph_size.height * dot};
}

Point TextBox::status_line_corner(Size picture) {
  return {picture.width / 20,
          picture.height - picture.height / 20 - character_size(picture).height};
}

Point TextBox::help_corner(Size picture) {
  const Size character = character_size(picture);
  return {std::max(picture.width - help_characters.width * character.width, 0) / 2,
          std::max(picture.height - help_characters.height * character.height, 0) / 2};
}

TextBox::TextBox(Picture& picture, Point corner, Size characters, Colour backdrop, int rim)
    : picture_(picture), corner_(corner), character_(character_size(picture.size)) {
  fill_box({{corner.x, corner.y - rim},
            {characters.width * character_.width, characters.height * character_.height + 2 * rim}},
           backdrop, picture);
}

void TextBox::write(int column, int row, std::string_view text, Colour colour) {
  const int dot = character_.width / glyph_size.width;
  for (const char character : text) {
    Point left = corner_of(column++, row);
    for (unsigned dots : glyph_of(character)) {
      for (; dots != 0; dots &= dots - 1) {
        fill_box({{left.x + std::countr_zero(dots) * dot, left.y}, {dot, dot}}, colour, picture_);
      }
      left.y += dot;
    }
  }
}

void TextBox::caret(int column, int row, Colour colour) {
  fill_box({corner_of(column, row), {character_.width / 4, character_.height}}, colour, picture_);
}

Point TextBox::corner_of(int column, int row) const {
  return {corner_.x + column * character_.width, corner_.y + row * character_.height};
}

}  // namespace life
