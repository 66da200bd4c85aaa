#include "life/core/text_box.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "life/core/font.hpp"
#include "picture/canvas.hpp"

namespace life {

TextLayout text_layout(Size picture) {
  struct Shape {
    int least_dots;  // across the picture
    Size status_line, help;
    int framed, out_of;
  };
  constexpr std::array<Shape, 3> shapes{{{960, {108, 1}, {96, 22}, 5, 6},
                                         {640, {72, 2}, {72, 20}, 7, 10},
                                         {320, {36, 4}, {36, 27}, 5, 8}}};

  const int dot = picture.height >= 720 ? 2 : 1;
  const auto fitting = std::ranges::find_if(
      shapes, [&](const Shape& shape) { return picture.width >= shape.least_dots * dot; });
  const Shape& shape = fitting == shapes.end() ? shapes.front() : *fitting;
  const auto width = static_cast<TextWidth>(&shape - shapes.data());
  const Size character{glyph_width * dot, Font::of(width).height() * dot};

  const Point status_corner{picture.width / 20, picture.height - picture.height / 20 -
                                                    shape.status_line.height * character.height};
  const Point help_corner{std::max(picture.width - shape.help.width * character.width, 0) / 2,
                          std::max(picture.height - shape.help.height * character.height, 0) / 2};
  return {.width = width,
          .dot = dot,
          .character = character,
          .status_line = {status_corner, shape.status_line},
          .help = {help_corner, shape.help},
          .framed_height = picture.height * shape.framed / shape.out_of};
}

TextBox::TextBox(Picture& picture, Point corner, Size characters, Colour backdrop, int rim)
    : picture_(picture), corner_(corner), layout_(text_layout(picture.size)) {
  const Size character = layout_.character;
  fill_box({{corner.x, corner.y - rim},
            {characters.width * character.width, characters.height * character.height + 2 * rim}},
           backdrop, picture);
}

void TextBox::write(int column, int row, std::string_view text, Colour colour) {
  const int dot = layout_.dot;
  const Font& font = Font::of(layout_.width);
  for (const char character : text) {
    Point left = corner_of(column++, row);
    for (unsigned dots : font.glyph(character)) {
      for (; dots != 0; dots &= dots - 1) {
        fill_box({{left.x + std::countr_zero(dots) * dot, left.y}, {dot, dot}}, colour, picture_);
      }
      left.y += dot;
    }
  }
}

void TextBox::caret(int column, int row, Colour colour) {
  fill_box({corner_of(column, row), {2 * layout_.dot, layout_.character.height}}, colour, picture_);
}

Point TextBox::corner_of(int column, int row) const {
  return {corner_.x + column * layout_.character.width, corner_.y + row * layout_.character.height};
}

}  // namespace life
