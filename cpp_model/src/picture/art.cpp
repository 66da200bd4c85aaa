#include "picture/art.hpp"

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

std::vector<std::string_view> font_lines() { return lines_of(font_file); }

std::vector<std::string_view> help_lines() { return lines_of(help_file); }

}  // namespace life
