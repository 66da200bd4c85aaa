#include "picture/art.hpp"

#include <array>

#include "art_files.hpp"
#include "text_cursor.hpp"

namespace life {
namespace {

std::vector<std::string_view> lines_of(std::string_view file) {
  std::vector<std::string_view> lines;
  for (TextCursor text(file); !text.at_end(); text.take('\r'), text.take('\n')) {
    lines.push_back(text.rest_of_line());
    text.skip_to_line_end();
  }
  return lines;
}

}  // namespace

std::vector<std::string_view> large_font_lines() { return lines_of(font_large); }

std::vector<std::string_view> small_font_lines() { return lines_of(font_small); }

std::vector<std::string_view> help_lines(TextWidth width) {
  constexpr std::array pages{help_wide, help_medium, help_narrow};
  return lines_of(pages.at(static_cast<std::size_t>(width)));
}

}  // namespace life
