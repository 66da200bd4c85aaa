// Every dot of the font's ROM and every character of the help's, which no one picture shows.
#include <Vfont.h>
#include <Vhelp_text.h>
#include <gtest/gtest.h>

#include "life/core/font.hpp"
#include "picture/art.hpp"
#include "rtl/counted.hpp"

namespace life::test {
namespace {

template <typename Rom>
void look_up(Rom& rom) {
  constexpr int clocks = 4;
  for (int edge = 0; edge < 2 * clocks; ++edge) {
    rom.clk_i = edge % 2;
    rom.eval();
  }
}

TEST(TextRoms, FontIsTheModels) {
  sim::Counted<Vfont> rom;
  for (int code = 0; code < 128; ++code) {
    Glyph glyph{};
    for (int row = 0; row < glyph_size.height; ++row) {
      rom.code_i = code;
      rom.row_i = row;
      look_up(rom);
      for (int x = 0; x < glyph_size.width; ++x) glyph[row] |= (rom.dots_o >> (7 - x) & 1) << x;
    }
    EXPECT_EQ(glyph, glyph_of(static_cast<char>(code))) << "code " << code;
  }
}

TEST(TextRoms, HelpIsTheModels) {
  sim::Counted<Vhelp_text> rom;
  std::vector<std::string_view> lines = help_lines();
  lines.resize(32);
  for (std::size_t row = 0; row < lines.size(); ++row) {
    std::string line;
    for (int column = 0; column < 128; ++column) {
      rom.column_i = column;
      rom.row_i = row;
      look_up(rom);
      line += static_cast<char>(rom.code_o);
    }
    EXPECT_EQ(line, std::string(lines[row]).append(line.size() - lines[row].size(), ' '));
  }
}

}  // namespace
}  // namespace life::test
