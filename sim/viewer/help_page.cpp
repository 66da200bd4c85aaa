#include "viewer/help_page.hpp"

#include <algorithm>
#include <vector>

#include "life/core/text_box.hpp"

namespace life::sim {
namespace {

using HelpColumn = std::vector<HelpLine>;

constexpr int meaning_characters = 20;
constexpr int line_characters = meaning_characters + 12;

const std::vector<HelpColumn> editing_page{{{"EDITING"},
                                            {"Select", "Shift+drag"},
                                            {"Select all", "Ctrl+A"},
                                            {"Move the selection", "Drag, arrows"},
                                            {"Turn, mirror", "Q, M"},
                                            {"Delete", "Del"},
                                            {"Cut, copy, paste", "Ctrl+X, C, V"},
                                            {"Undo, redo", "Ctrl+Z, Y"},
                                            {"THE WINDOW"},
                                            {"Another engine", "E"},
                                            {"Full screen, vsync", "F, V"},
                                            {"Let go, or quit", "Esc"}},
                                           {{"GOING BACK"},
                                            {"One generation", "Shift+Space"},
                                            {"100 generations", "Shift+Tab"},
                                            {"To any generation", "Ctrl+O"},
                                            {"To the last edit", "Ctrl+R"},
                                            {"To the last load", "Home"},
                                            {"FILES"},
                                            {"Path, rule or size", "Ctrl+O"},
                                            {"Open the clipboard", "Ctrl+Shift+V"},
                                            {"Save", "Ctrl+S"},
                                            {"Save as", "Ctrl+Shift+S"},
                                            {"Screenshot", "F12"}}};

const std::vector<HelpColumn> classic_page{{{"THE WINDOW"},
                                            {"Play or pause", "Enter"},
                                            {"Step", "Space"},
                                            {"New soup", "R"},
                                            {"The first soup", "Home"},
                                            {"Copy as RLE", "Ctrl+C"},
                                            {"Save", "Ctrl+S"},
                                            {"Save as", "Ctrl+Shift+S"},
                                            {"Screenshot", "F12"},
                                            {"Full screen, vsync", "F, V"},
                                            {"Quit", "Esc"}}};

// With a blank line before each later heading. Columns that do not fit side by side become one.
std::vector<HelpColumn> laid_out(const std::vector<HelpColumn>& page, int characters) {
  const bool side_by_side = std::ssize(page) * (line_characters + 2) <= characters;
  std::vector<HelpColumn> columns;
  for (const HelpColumn& lines : page) {
    if (columns.empty() || side_by_side) columns.emplace_back();
    for (const HelpLine& line : lines) {
      if (line.keys.empty() && !columns.back().empty()) columns.back().emplace_back();
      columns.back().push_back(line);
    }
  }
  return columns;
}

}  // namespace

void draw_help_page(Picture& picture, bool classic, const ThemeColours& colours) {
  const auto [corner, characters] = text_layout(picture.size).help;
  const std::vector<HelpColumn> columns =
      laid_out(classic ? classic_page : editing_page, characters.width);
  const int count = static_cast<int>(columns.size());
  const int gap = (characters.width - count * line_characters) / (count + 1);
  const int rows = static_cast<int>(std::ranges::max(columns, {}, &HelpColumn::size).size());

  TextBox box(picture, corner, characters, colours.backdrop);
  int left = gap;
  for (const HelpColumn& lines : columns) {
    int row = (characters.height - rows) / 2;
    for (const auto& [meaning, keys] : lines) {
      box.write(left, row, meaning, keys.empty() ? colours.cursor : colours.label);
      box.write(left + meaning_characters, row++, keys, colours.text);
    }
    left += line_characters + gap;
  }
}

}  // namespace life::sim
