#include "picture/help.hpp"

#include "life/core/text_box.hpp"
#include "picture/art.hpp"

namespace life {
namespace {

constexpr int heading_row = 1;

Colour colour_at(int column, int row, TextWidth width, const ThemeColours& colours) {
  if (row == heading_row) return colours.cursor;
  const bool is_label = width == TextWidth::wide ? column % 48 < 18 : column % 36 < 14;
  return is_label ? colours.label : colours.text;
}

}  // namespace

void paint_help(const ThemeColours& colours, Picture& picture) {
  const TextLayout layout = text_layout(picture.size);
  const std::vector<std::string_view> lines = help_lines(layout.width);
  TextBox box(picture, layout.help.corner, layout.help.characters, colours.backdrop);
  for (int row = 0; row < std::ssize(lines); ++row) {
    for (int column = 0; column < std::ssize(lines[row]); ++column) {
      box.write(column, row, lines[row].substr(column, 1),
                colour_at(column, row, layout.width, colours));
    }
  }
}

}  // namespace life
