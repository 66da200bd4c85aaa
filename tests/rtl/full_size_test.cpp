// The default core at 1080p, against the model on every clock.
#include <gtest/gtest.h>

#include <algorithm>

#include "life/core/theme.hpp"
#include "life/soup.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "support/boards.hpp"
#include "support/cases.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

constexpr int mid_frame = 1'234'567;

class FullSize : public testing::Test {
 protected:
  void send(Command command) { core.driver().send(command, mid_frame); }

  // In the latest frame, which the RTL and the model agreed on.
  [[nodiscard]] bool shows(Colour colour) const {
    return std::ranges::count(core.model().picture().pixels, colour) > 0;
  }

  CheckedCore core{sim::make_built_core(options_for())};
};

TEST_F(FullSize, PlaysASoupAtEverySpeedFromMovingViews) {
  core.reseed();
  EXPECT_EQ(core.status().population, make_soup(default_board_size, {}).population());
  send({Op::play});
  for (std::uint64_t speed = 6; speed <= 12; ++speed) {
    send({Op::speed, speed});
    send({Op::view_x, (397 * speed - 3000) & 0xFFFF});
    send({Op::view_y, (211 * speed - 1900) & 0xFFFF});
    send(edges_command(static_cast<Edges>(speed % 3)));
    core.frame();
  }
  EXPECT_EQ(core.frame().status.generation, 127U);
}

TEST_F(FullSize, FastForwardsInBandsAndStopsInMidFrame) {
  core.reseed();
  send({Op::view_y, 1000});
  send({Op::run_to, 2560 + 333});
  core.frame();
  EXPECT_EQ(core.frame().status.generation, 6 * 16U);
  EXPECT_EQ(core.frame().status.generation, 2560 + 6 * 16U);
  EXPECT_EQ(core.frame().status.generation, 2560 + 333U);
}

TEST_F(FullSize, FastForwardsAnotherRule) {
  core.driver().send(rule_command(parse_rule("B013568/S01").rule));
  core.driver().send(edges_command(Edges::dead));
  core.driver().send({Op::fast_forward, 1});
  core.driver().send({Op::play});
  core.reseed();
  send({Op::pause});
  core.frame();
  EXPECT_EQ(core.frame().status.generation, 160U);
}

TEST_F(FullSize, LoadsAndResetsInMidFrame) {
  core.driver().offer(read_pattern_file(case_path("rle-position.rle")), mid_frame);
  send({Op::play});
  core.frames(3);
  EXPECT_EQ(core.status().generation, 250U);
  EXPECT_EQ(core.save().board.live_box().corner, (Point{1100 - 40, 562 + 17}));

  send({Op::reset, 1});
  core.frames(4);
  EXPECT_GT(core.status().population, 1'000'000U);
  core.frame(mid_frame);
  core.power_on();
  EXPECT_EQ(core.frame().status.population, 0U);
}

// The view has the board's corner in its middle, so both seams or both dead edges show.
TEST_F(FullSize, ShowsEveryZoomAndThemeWithTheStatusLineAndCursor) {
  core.send(rule_commands(parse_rule("B01c2-a4k5/S1e3-i46c").rule));
  core.send({play_command(), pointer_command({971, 549})});
  core.reseed();
  for (int code = 0; code < Zoom::codes; ++code) {
    const Zoom zoom{code};
    const auto theme = static_cast<Theme>(code % theme_names.size());
    core.send({zoom_command(zoom), theme_command(theme), view_x_command(-960 * zoom.step() / 64),
               view_y_command(-540 * zoom.step() / 64), borders_command(code != 5),
               edges_command(code % 3 == 1 ? Edges::dead : Edges::torus),
               tool_command(static_cast<Tool>(5 * code % tool_names.size())), brush_command(4),
               orientation_command(code % 4, code / 4 % 2 != 0)});
    const Status& status = core.frame().status;
    EXPECT_EQ(status.zoom, zoom);
    EXPECT_EQ(status.settings.theme, theme);
    EXPECT_TRUE(shows(colours_of(theme).live) && shows(colours_of(theme).ghost)) << code;
    EXPECT_TRUE(shows(colours_of(theme).label)) << code;
  }
}

TEST_F(FullSize, ShowsTheHelpAndALongStatusLineAtScale2) {
  core.send({help_command(true), density_command(256)});
  core.reseed();
  EXPECT_EQ(core.status().population, 2'475'000U);
  core.load({FileKind::rle, "#CXRLE Gen=281474976710655\n#r B2ace3aceij4-aceijk/S5knqry6ikn\no!"});
  EXPECT_EQ(core.status().generation, max_generation);
  EXPECT_TRUE(core.status().settings.help);
  EXPECT_TRUE(shows(colours_of(Theme::dark).text));
}

TEST_F(FullSize, DrawsALongStrokeAndAStampAcrossTheSeams) {
  core.frame();  // the clear of power-on
  core.send({view_x_command(-960), view_y_command(-540), brush_command(2),
             pointer_command({700, 540}), buttons_command({Button::draw})});
  EXPECT_EQ(core.frame().status.population, 4 * 4U);
  core.send({pointer_command({1200, 540})});
  EXPECT_LT(core.frame().status.population, 504 * 4U) << "the stroke should need two frames";
  core.send({buttons_command({})});
  EXPECT_EQ(core.frame().status.population, 504 * 4U);

  core.send({tool_command(Tool::gosper_gun), orientation_command(1, true),
             pointer_command({960, 300}), buttons_command({Button::draw})});
  EXPECT_EQ(core.frame().status.population, 504 * 4U + 36);
  core.send({buttons_command({Button::clear})});
  EXPECT_EQ(core.frame().status.population, 504 * 4U + 36);
  EXPECT_TRUE(shows(colours_of(Theme::dark).alert));
}

TEST_F(FullSize, LoadsARawMem) {
  const Board board = make_soup(default_board_size, {7, 60});
  std::string bytes;
  for (int y = 0; y < 1125; ++y) {
    for (int x = 0; x < 2200; ++x) bytes += board.get(x, y) ? '\1' : '\0';
  }
  core.load({FileKind::mem_raw, bytes});
  EXPECT_TRUE(same_board(board, core.save().board));
}

// The other cores stop idle clocks to simulate faster. This one is the RTL that is synthesised.
TEST(LongFullSizeUngated, GivesTheSameFrames) {
  CheckedCore core(make_core("full_ungated", options_for()));
  core.driver().send({Op::speed, 11});
  core.driver().send({Op::view_x, 1999});
  core.driver().send({Op::play});
  core.reseed();
  core.driver().offer(read_pattern_file(case_path("rle-plain.rle")), mid_frame);
  EXPECT_EQ(core.frame().status.generation, 32U);
  core.frames(2);
  EXPECT_EQ(core.status().population, 7U);
}

}  // namespace
}  // namespace life::test
