#include "picture/help.hpp"

#include <algorithm>

#include "picture/art.hpp"
#include "picture/text_panel.hpp"

namespace life {
namespace {

constexpr Size help_characters{96, 22};
constexpr int heading_row = 1;
constexpr int label_columns = 18;  // at the left of each half

Colour colour_at(int column, int row, const ThemeColours& colours) {
  if (row == heading_row) return colours.cursor;
  return column % (help_characters.width / 2) < label_columns ? colours.label : colours.text;
}

}  // namespace

void paint_help(const ThemeColours& colours, Picture& picture) {
  static const std::vector<std::string_view> lines = help_lines();
  const Size size = panel_size(help_characters, picture.size);
  const Point corner{std::max(picture.size.width - size.width, 0) / 2,
                     std::max(picture.size.height - size.height, 0) / 2};
  TextPanel panel(corner, help_characters, colours.panel, picture);
  for (int row = 0; row < std::ssize(lines); ++row) {
    for (int column = 0; column < std::ssize(lines[row]); ++column) {
      panel.write(column, row, lines[row][column], colour_at(column, row, colours));
    }
  }
}

}  // namespace life
