// The status line and the help at scale 1, on a picture that is wide enough for them. The model
// checks the pixels; these tests bring up each wording, and check that it is a new one.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "life/core/theme.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/monitor.hpp"

namespace life::test {
namespace {

class Text : public testing::Test {
 protected:
  Picture next_picture() {
    Picture picture;
    sim::receive(core.frame().signal.pins, picture);
    return picture;
  }

  // Runs a frame after these commands, and tells if its status line differs from all before it.
  bool new_line(const std::vector<Command>& commands = {}) {
    core.send(commands);
    const Picture picture = next_picture();
    const auto [width, height] = picture.size;
    std::vector<Colour> line;
    for (int y = height - height / 20 - 16; y < height - height / 20; ++y) {
      const auto left = picture.pixels.begin() + y * width + width / 20;
      line.insert(line.end(), left, left + 108 * 8);
    }
    EXPECT_EQ(line.back(), colours_of(core.status().settings.theme).backdrop)
        << "the line is cut off";
    return lines.insert(line).second;
  }

  void load(const std::string& text) { core.load({FileKind::rle, text}); }

  CheckedCore core{make_core("banks", options_for())};
  std::set<std::vector<Colour>> lines;
};

TEST_F(Text, NamesEachModeAndJob) {
  EXPECT_TRUE(new_line({reset_command(true), pause_command(), clear_command()}));
  EXPECT_TRUE(new_line({play_command()}));  // the pressed reset keeps the numbers still
  EXPECT_TRUE(new_line({fast_forward_command(true)}));
  EXPECT_TRUE(new_line({hold_command(true)}));
  EXPECT_TRUE(new_line({hold_command(false), show_command(true)}));
  EXPECT_TRUE(core.status().showing);
  EXPECT_TRUE(new_line({run_to_command(9), fast_forward_command(false)}));
  EXPECT_TRUE(new_line({save_command()}));
  EXPECT_EQ(core.status().activity, Activity::saving);
  core.frames_until([&] { return core.status().activity != Activity::saving; });
  core.driver().offer({FileKind::rle, "!"});
  EXPECT_TRUE(new_line());
  EXPECT_EQ(core.status().activity, Activity::loading);
  EXPECT_TRUE(new_line({reseed_command()}));
  EXPECT_EQ(core.status().activity, Activity::seeding);
}

TEST_F(Text, NamesEachSetting) {
  EXPECT_TRUE(new_line());
  for (std::uint64_t speed = 0; speed < 6; ++speed) EXPECT_TRUE(new_line({{Op::speed, speed}}));
  for (const int zoom : {0, 2, 3, 4, 5, 6, 7}) EXPECT_TRUE(new_line({zoom_command({zoom})}));
  for (int brush = 1; brush < std::ssize(brush_names); ++brush) {
    EXPECT_TRUE(new_line({brush_command(brush)}));
  }
  for (std::uint64_t n = 1; n <= 5; ++n) {
    EXPECT_TRUE(new_line({{Op::tool, n}}));
    EXPECT_TRUE(new_line({{Op::theme, n}}));
  }
}

TEST_F(Text, WritesNumbersOfEveryLength) {
  for (std::uint64_t power = 10; power < max_generation; power *= 10) {
    load("#CXRLE Gen=" + std::to_string(power - 1) + "\n2o$2o!");
    EXPECT_TRUE(new_line());
    EXPECT_TRUE(new_line({step_command()}));
    EXPECT_EQ(core.status().generation, power);
  }
  load("#CXRLE Gen=" + std::to_string(max_generation) + "\no!");
  EXPECT_TRUE(new_line());
  for (const int density : {1, 10, 100, 256}) {
    core.send({density_command(density)});
    core.reseed();
    EXPECT_TRUE(new_line());
  }
}

TEST_F(Text, WritesRulesOfEveryFamily) {
  for (const char* rule :
       {"B/S", "B012345678/S012345678", "B024/S13V", "B135/S0246H", "B3/S2-i34q", "B1c2ace/S1e2-an",
        "B3aceij/S3-aceq", "B4aceijk/S4-aceijk", "B4-nqrtwy/S4nqrtwy5y6k7c8",
        "B2ace3aceij4aceijk5knqry6ikn/S2ikn3knqry4qrtwyz"}) {
    EXPECT_TRUE(new_line(rule_commands(parse_rule(rule).rule))) << rule;
  }
  EXPECT_TRUE(new_line(rule_commands(Rule::from_table(Rule{}.table()))));
}

TEST_F(Text, NamesTheCauseOfEachRefusal) {
  for (const char* text :
       {"<html>", "#r B9\no!", "#r B3/S23:K5\no!", "oB!", "#CXRLE Gen=281474976710656\no!"}) {
    load(text);
    EXPECT_NE(core.status().fault, Cause::none) << text;
    EXPECT_TRUE(new_line()) << text;
  }
}

TEST_F(Text, AQuestionShowsEvenWithTheStatusLineOff) {
  EXPECT_TRUE(new_line());
  EXPECT_TRUE(new_line({buttons_command({Button::draw})}));
  EXPECT_TRUE(new_line({status_line_command(false), buttons_command({Button::clear})}));
  EXPECT_TRUE(new_line({buttons_command({Button::reseed})}));
  EXPECT_EQ(core.status().population, 1U);
}

TEST_F(Text, HelpIsCentredAndCutOffAtThePicturesFoot) {
  core.send({help_command(true), status_line_command(false)});
  const Picture picture = next_picture();
  const ThemeColours& colours = colours_of(Theme::dark);
  const int left = (picture.size.width - 96 * 8) / 2;
  EXPECT_NE(picture.pixels[left - 1], colours.backdrop);
  EXPECT_EQ(picture.pixels[left], colours.backdrop);
  for (const Colour colour : {colours.cursor, colours.label, colours.text}) {
    EXPECT_GT(std::ranges::count(picture.pixels, colour), 0);
  }
}

}  // namespace
}  // namespace life::test
