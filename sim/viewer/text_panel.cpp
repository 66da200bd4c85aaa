#include "viewer/text_panel.hpp"

#include <algorithm>

#include "life/core/font.hpp"
#include "output/text.hpp"

namespace life::sim {

std::string in_ascii(std::string_view text) {
  std::string result;
  for (const unsigned char byte : printable(text)) {
    if (byte < 0x80) result += static_cast<char>(byte);
    if (byte >= 0xC0) result += '?';
  }
  return result;
}

Size TextPanel::character_size(Size picture) {
  const int dot = picture.height >= 720 ? 2 : 1;
  return {glyph_size.width * dot, glyph_size.height * dot};
}

TextPanel::TextPanel(Picture& picture, Point corner, Size characters, Colour background)
    : picture_(picture), corner_(corner), character_(character_size(picture.size)) {
  const int rim = character_.height / 4;
  fill({{corner.x, corner.y - rim},
        {characters.width * character_.width, characters.height * character_.height + 2 * rim}},
       background);
}

void TextPanel::write(int column, int row, std::string_view text, Colour colour) {
  const int dot = character_.width / glyph_size.width;
  for (const char character : text) {
    const Point corner = corner_of(column++, row);
    const Glyph& glyph = glyph_of(character);
    for (int y = 0; y < glyph_size.height; ++y) {
      for (int x = 0; x < glyph_size.width; ++x) {
        if ((glyph[y] >> x & 1U) == 0) continue;
        fill({{corner.x + x * dot, corner.y + y * dot}, {dot, dot}}, colour);
      }
    }
  }
}

void TextPanel::caret(int column, int row, Colour colour) {
  fill({corner_of(column, row), {character_.width / 4, character_.height}}, colour);
}

Point TextPanel::corner_of(int column, int row) const {
  return {corner_.x + column * character_.width, corner_.y + row * character_.height};
}

void TextPanel::fill(Box box, Colour colour) {
  const auto [width, height] = picture_.size;
  const auto left = std::clamp<std::int64_t>(box.corner.x, 0, width);
  const auto right = std::clamp<std::int64_t>(box.corner.x + box.size.width, 0, width);
  const auto bottom = std::min<std::int64_t>(box.corner.y + box.size.height, height);
  for (auto y = std::max<std::int64_t>(box.corner.y, 0); y < bottom; ++y) {
    std::fill_n(picture_.pixels.begin() + y * width + left, right - left, colour);
  }
}

}  // namespace life::sim
