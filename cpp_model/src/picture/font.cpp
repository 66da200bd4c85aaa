#include "life/core/font.hpp"

#include "picture/art.hpp"

namespace life {

// Each glyph is a line "char X", then one line of "." and "#" for each row.
Font::Font(const std::vector<std::string_view>& lines, int height) {
  glyphs_.fill(Glyph(height));
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (!lines[line].starts_with("char ")) continue;
    for (std::uint8_t& row : glyphs_[static_cast<unsigned char>(lines[line].back())]) {
      const std::string_view dots = lines.at(++line);
      for (int x = 0; x < glyph_width; ++x) row |= (dots.at(x) == '#' ? 1U : 0U) << x;
    }
  }
}

const Font& Font::of(TextWidth width) {
  static const Font large(large_font_lines(), 16);
  static const Font small(small_font_lines(), 8);
  return width == TextWidth::narrow ? small : large;
}

}  // namespace life
