// The core's two fonts, from art/.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "life/core/text_box.hpp"

namespace life {

inline constexpr int glyph_width = 8;

// Rows from the top. Bit x of a row is the dot in column x.
using Glyph = std::vector<std::uint8_t>;

class Font {
 public:
  [[nodiscard]] static const Font& of(TextWidth width);

  [[nodiscard]] int height() const { return static_cast<int>(glyphs_.front().size()); }
  // Blank for a character that the font lacks.
  [[nodiscard]] const Glyph& glyph(char character) const {
    return glyphs_[static_cast<unsigned char>(character)];
  }

 private:
  Font(const std::vector<std::string_view>& lines, int height);

  std::array<Glyph, 256> glyphs_;
};

}  // namespace life
