#include "life/core/font.hpp"

#include "picture/art.hpp"

namespace life {
namespace {

using Font = std::array<Glyph, 256>;

// Each glyph is a line "char X", then one line of "." and "#" for each row.
Font read_font() {
  constexpr std::string_view heading = "char ";
  const std::vector<std::string_view> lines = font_lines();
  Font font{};
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (!lines[line].starts_with(heading)) continue;
    for (std::uint8_t& row : font[static_cast<unsigned char>(lines[line].back())]) {
      const std::string_view dots = lines.at(++line);
      for (int x = 0; x < glyph_size.width; ++x) row |= (dots.at(x) == '#' ? 1U : 0U) << x;
    }
  }
  return font;
}

}  // namespace

const Glyph& glyph_of(char character) {
  static const Font font = read_font();
  return font[static_cast<unsigned char>(character)];
}

}  // namespace life
