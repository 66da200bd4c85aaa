#include "picture/help.hpp"

#include "life/core/text_box.hpp"
#include "picture/art.hpp"

namespace life {
namespace {

constexpr int heading_row = 1;
constexpr int label_columns = 18;  // at the left of each half

Colour colour_at(int column, int row, const ThemeColours& colours) {
  if (row == heading_row) return colours.cursor;
  return column % (help_characters.width / 2) < label_columns ? colours.label : colours.text;
}

}  // namespace

void paint_help(const ThemeColours& colours, Picture& picture) {
  static const std::vector<std::string_view> lines = help_lines();
  TextBox box(picture, TextBox::help_corner(picture.size), help_characters, colours.backdrop);
  for (int row = 0; row < std::ssize(lines); ++row) {
    for (int column = 0; column < std::ssize(lines[row]); ++column) {
      box.write(column, row, lines[row].substr(column, 1), colour_at(column, row, colours));
    }
  }
}

}  // namespace life
