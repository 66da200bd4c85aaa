// Every dot of the fonts' ROMs and every character of the help's, which no one picture shows.
#include <Vfont_large.h>
#include <Vfont_small.h>
#include <Vhelp_medium.h>
#include <Vhelp_narrow.h>
#include <Vhelp_wide.h>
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

template <typename Rom>
void expect_font(const Font& font) {
  sim::Counted<Rom> rom;
  for (int code = 0; code < 128; ++code) {
    Glyph glyph(font.height());
    for (int row = 0; row < font.height(); ++row) {
      rom.code_i = code;
      rom.row_i = row;
      look_up(rom);
      for (int x = 0; x < glyph_width; ++x) glyph[row] |= (rom.dots_o >> (7 - x) & 1) << x;
    }
    EXPECT_EQ(glyph, font.glyph(static_cast<char>(code))) << "code " << code;
  }
}

template <typename Rom>
void expect_help(TextWidth width) {
  sim::Counted<Rom> rom;
  std::vector<std::string_view> lines = help_lines(width);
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

TEST(TextRoms, FontsAreTheModels) {
  expect_font<Vfont_large>(Font::of(TextWidth::wide));
  expect_font<Vfont_small>(Font::of(TextWidth::narrow));
}

TEST(TextRoms, HelpPagesAreTheModels) {
  expect_help<Vhelp_wide>(TextWidth::wide);
  expect_help<Vhelp_medium>(TextWidth::medium);
  expect_help<Vhelp_narrow>(TextWidth::narrow);
}

}  // namespace
}  // namespace life::test
