// docs/spec/picture.md, "Text". The expected dots come straight from the files of art/.
#include <gtest/gtest.h>

#include <sstream>

#include "model/pixel_oracle.hpp"
#include "model/refusal.hpp"
#include "model/small_core.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

// Lines of 8 dots and a line end.
std::string dots_of(char character, int rows) {
  static const std::string large = read_file(LIFE_SOURCE_DIR "/art/font_large.txt");
  static const std::string small = read_file(LIFE_SOURCE_DIR "/art/font_small.txt");
  const std::string& font = rows == 16 ? large : small;
  if (character == ' ') return std::string(rows * 9, '.');
  return font.substr(font.find(std::string("char ") + character + '\n') + 7, rows * 9);
}

struct Field {
  int column;
  std::string text;
  Role role;
};

// Paints a row of characters onto the picture that is expected.
void add_row(Picture& picture, Point corner, int columns, const std::vector<Field>& fields,
             int theme = 0) {
  const int scale = picture.size.height >= 720 ? 2 : 1;
  const int rows = columns == 36 ? 8 : 16;
  const auto put = [&](int column, char character, Role role) {
    const std::string dots = dots_of(character, rows);
    for (int i = 0; i < 8 * scale * rows * scale; ++i) {
      const Point in{i % (8 * scale), i / (8 * scale)};
      const Point pixel{corner.x + column * 8 * scale + in.x, corner.y + in.y};
      if (pixel.x >= picture.size.width || pixel.y >= picture.size.height) continue;
      const bool set = dots[in.y / scale * 9 + in.x / scale] == '#';
      picture.pixels[pixel.y * picture.size.width + pixel.x] =
          documented_colour(theme, set ? role : Role::backdrop);
    }
  };
  for (int column = 0; column < columns; ++column) put(column, ' ', Role::backdrop);
  for (const auto& [column, text, role] : fields) {
    for (int i = 0; i < std::ssize(text); ++i) put(column + i, text[i], role);
  }
}

void add_help(Picture& picture, Point corner, int row_height, const std::string& page = "wide",
              int columns = 96) {
  std::istringstream file(read_file(LIFE_SOURCE_DIR "/art/help_" + page + ".txt"));
  const int half = columns == 96 ? 48 : 36, labels = columns == 96 ? 18 : 14;
  std::string line;
  for (int row = 0; std::getline(file, line); ++row) {
    line.resize(columns, ' ');
    const std::vector<Field> heading{{0, line, Role::cursor}};
    const std::vector<Field> entry{{0, line, Role::text},
                                   {0, line.substr(0, labels), Role::label},
                                   {half, line.substr(half, labels), Role::label}};
    add_row(picture, {corner.x, corner.y + row * row_height}, columns, row == 1 ? heading : entry);
  }
}

Picture blank(Size size, int theme = 0) {
  return {size,
          std::vector<Colour>(size.width * size.height, documented_colour(theme, Role::dead))};
}

TEST(XlText, ARateShowsInGenerationsASecondUnlessFastForwardIsOn) {
  CoreModel core({.board = {64, 48}, .lanes = 64, .xl = true});
  const auto shows_speed = [&](const std::string& speed) {
    core.follow({});
    core.next_frame();
    Picture expected = core.picture();
    add_row(expected, {96 + 41 * 16, 994}, 12, {{0, "speed", Role::label}, {6, speed, Role::text}});
    return expected == core.picture();
  };
  core.send(rate_command(192));
  EXPECT_TRUE(shows_speed("192/s"));
  core.send(fast_forward_command(true));
  EXPECT_TRUE(shows_speed("max"));
}

class Text : public SmallCore {
 protected:
  Text() {
    core = CoreModel({64, 48}, make_reference_engine());
    frame();
  }

  // Looks only at the part of the status line's box from column `first` up to `end`.
  bool line_has(int first, int end, const std::vector<Field>& fields) {
    Picture expected = core.picture();
    std::vector<Field> shifted = fields;
    for (Field& field : shifted) field.column -= first;
    add_row(expected, {96 + 16 * first, 994}, end - first, shifted,
            static_cast<int>(core.status().theme));
    return expected == core.picture();
  }
  bool state_is(const char* state) { return line_has(0, 15, {{1, state, Role::cursor}}); }
};

TEST_F(Text, AShowpiecesNameTakesThePlaceOfTheTool) {
  core = CoreModel({.board = {64, 48}, .lanes = 16, .patience = 2});
  frame({show_command(true), play_command()});
  while (core.status().showpiece == 0) frame();
  EXPECT_TRUE(line_has(63, 76, {{63, "Gosper gun", Role::cursor}}));
}

TEST_F(Text, TheStatusLineDissolves) {
  const Picture whole = core.picture();
  core.become_idle();
  // By column and row of the picture, modulo 4, in the order in which they go.
  const std::vector<Point> order{{0, 0}, {2, 2}, {2, 0}, {0, 2}, {1, 1}, {3, 3}, {3, 1}, {1, 3},
                                 {1, 0}, {3, 2}, {3, 0}, {1, 2}, {0, 1}, {2, 3}, {2, 1}, {0, 3}};
  Picture expected = whole;
  for (const Point gone : order) {
    for (int y = 992 + gone.y; y < 1028; y += 4) {
      for (int x = gone.x; x < 1920; x += 4)
        expected.pixels[1920 * y + x] = documented_colour(0, Role::dead);
    }
    for (int twice = 0; twice < 2; ++twice) {
      const int fade = frame().fade;
      ASSERT_TRUE(core.picture() == expected) << fade;
    }
  }
  EXPECT_TRUE(core.picture() == blank({1920, 1080}));
  tap({Button::fast});
  EXPECT_TRUE(core.picture() == whole);
}

TEST_F(Text, TheStatusLineAtPowerOnInEveryTheme) {
  for (int theme = 0; theme < 6; ++theme) {
    frame({theme_command(static_cast<Theme>(theme))});
    Picture expected = blank({1920, 1080}, theme);
    add_row(expected, {96, 994}, 108,
            {{1, "paused", Role::cursor},
             {15, "gen", Role::label},
             {19, "0", Role::text},
             {28, "pop", Role::label},
             {32, "0", Role::text},
             {41, "speed", Role::label},
             {47, "1", Role::text},
             {53, "zoom", Role::label},
             {58, "1", Role::text},
             {63, "brush", Role::label},
             {69, "1", Role::text},
             {76, "torus", Role::label},
             {83, "B3/S23", Role::text}},
            theme);
    EXPECT_TRUE(expected == core.picture()) << "theme " << theme;
  }
}

TEST_F(Text, ALongFieldPushesTheNextAndTheLineIsCut) {
  load(rle("#CXRLE Gen=123456789012345\n#r B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny\n3o!"),
       {speed_command({1, 64}), zoom_command(zoom(0)), tool_command(Tool::r_pentomino)});
  EXPECT_TRUE(line_has(15, 108,
                       {{15, "gen", Role::label},
                        {19, "123456789012345", Role::text},
                        {36, "pop", Role::label},
                        {40, "3", Role::text},
                        {43, "speed", Role::label},
                        {49, "1/64", Role::text},
                        {55, "zoom", Role::label},
                        {60, "1/2", Role::text},
                        {65, "R-pentomino", Role::text},
                        {78, "open edges", Role::label},
                        {90, "B2ein3cijn4cnrwy5", Role::text}}));
}

TEST_F(Text, TheFirstFieldNamesTheState) {
  frame({step_command(), rule_command(Rule{})});
  EXPECT_TRUE(state_is("paused"));
  frame({run_to_command(99)});
  EXPECT_TRUE(state_is("fast-forward"));
  frame({play_command()});
  EXPECT_TRUE(state_is("playing"));
  frame({fast_forward_command(true)});
  EXPECT_TRUE(state_is("fast-forward"));
  EXPECT_TRUE(line_has(41, 53, {{41, "speed", Role::label}, {47, "max", Role::text}}));
  frame({show_command(true)});
  EXPECT_TRUE(state_is("show"));
  frame({reseed_command()});
  EXPECT_TRUE(state_is("seeding"));
  frames(2);
  frame({save_command()});
  EXPECT_TRUE(state_is("saving"));
  core.end_transfer();
  core.offer({});
  frames(2);
  EXPECT_TRUE(state_is("loading"));
}

TEST_F(Text, AQuestionComesBeforeAFaultAndShowsEvenWithTheLineOff) {
  load(rle("x=999,y=1\no!"), {rule_command(Rule::from_table({})), theme_command(Theme::amber)});
  EXPECT_TRUE(
      line_has(76, 108, {{76, "refused: too large", Role::alert}, {96, "MAP", Role::text}}));
  tap({Button::draw, Button::status_line});
  EXPECT_NE(core.picture().pixels[994 * 1920 + 96], documented_colour(2, Role::backdrop));
  tap({Button::clear});
  EXPECT_TRUE(
      line_has(76, 108, {{76, "press again to clear", Role::alert}, {98, "MAP", Role::text}}));
  tap({Button::reseed});
  EXPECT_TRUE(line_has(76, 99, {{76, "press again to reseed", Role::alert}}));
}

TEST_F(Text, TheHelpIsCentredOverTheCursorButNotPlain) {
  frame({help_command(true), status_line_command(false), pointer_command({900, 500})});
  Picture expected = blank({1920, 1080});
  add_help(expected, {192, 188}, 32);
  EXPECT_TRUE(expected == core.picture());
  frame({plain_command(true), status_line_command(true)});
  EXPECT_TRUE(core.picture() == black_picture({1920, 1080}));
}

using SmallText = SmallCore;

TEST_F(SmallText, IsCutOffAndTheHelpCoversTheLine) {
  Picture expected = blank({80, 44});
  add_row(expected, {4, 26}, 108, {{1, "paused", Role::cursor}});
  EXPECT_TRUE(expected == core.picture());
  frame({help_command(true)});
  add_help(expected, {0, 0}, 16);
  EXPECT_TRUE(expected == core.picture());
}

class Layout : public testing::Test {
 protected:
  void start(Size picture) {
    core.emplace(default_board_size, make_reference_engine(), Heartbeat{},
                 Raster{.h = {.active = picture.width}, .v = {.active = picture.height}});
    core->next_frame();
    expected = blank(picture);
  }

  void expect_help(Point corner, int row_height, const std::string& page, int columns) {
    core->send(help_command(true));
    core->next_frame();
    add_help(expected, corner, row_height, page, columns);
    EXPECT_TRUE(expected == core->picture());
  }

  static std::vector<Field> labelled(int column, const std::string& label,
                                     const std::string& value) {
    return {{column, label, Role::label},
            {column + static_cast<int>(label.size()) + 1, value, Role::text}};
  }

  void add_line(Point corner, int columns, const std::vector<std::vector<Field>>& groups) {
    std::vector<Field> fields;
    for (const auto& group : groups) fields.insert(fields.end(), group.begin(), group.end());
    add_row(expected, corner, columns, fields);
  }

  void add_two_rows(Point corner, int row_height) {
    add_line(corner, 72,
             {{{1, "paused", Role::cursor}},
              labelled(15, "gen", "0"),
              labelled(33, "pop", "0"),
              labelled(51, "speed", "1")});
    add_line({corner.x, corner.y + row_height}, 72,
             {labelled(1, "zoom", "1"),
              labelled(15, "brush", "1"),
              {{33, "torus", Role::label}, {51, "B3/S23", Role::text}}});
  }

  std::optional<CoreModel> core;
  Picture expected;
};

TEST_F(Layout, At720pTheHelpTakesThePlaceOfTwoRows) {
  start({1280, 720});
  add_two_rows({64, 620}, 32);
  EXPECT_TRUE(expected == core->picture());
  expected = blank({1280, 720});
  expect_help({64, 40}, 32, "medium", 72);
}

TEST_F(Layout, At480pBothFit) {
  start({640, 480});
  add_two_rows({32, 424}, 16);
  expect_help({32, 80}, 16, "medium", 72);
}

TEST_F(Layout, At240pThereAreFourRowsOfTheSmallFont) {
  start({320, 240});
  add_line({16, 196}, 36, {{{1, "paused", Role::cursor}}, labelled(15, "gen", "0")});
  add_line({16, 204}, 36, {labelled(1, "pop", "0"), labelled(15, "speed", "1")});
  add_line({16, 212}, 36, {labelled(1, "zoom", "1"), labelled(15, "brush", "1")});
  add_line({16, 220}, 36, {{{1, "torus", Role::label}, {15, "B3/S23", Role::text}}});
  EXPECT_TRUE(expected == core->picture());
  expect_help({16, 12}, 8, "narrow", 36);
}

}  // namespace
}  // namespace life::test
