// The core's font, from art/font.txt.
#pragma once

#include <array>
#include <cstdint>

#include "life/board.hpp"

namespace life {

inline constexpr Size glyph_size{8, 16};

// Rows from the top. Bit x of a row is the dot in column x.
using Glyph = std::array<std::uint8_t, glyph_size.height>;

// Blank for a character that the font lacks.
[[nodiscard]] const Glyph& glyph_of(char character);

}  // namespace life
