// The XL core as it is built for MiSTer, at 1080p. Every frame is compared with the model.
#include <gtest/gtest.h>

#include <sstream>

#include "life/engine.hpp"
#include "life/soup.hpp"
#include "rtl/checked_core.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

class XlFullSize : public testing::Test {
 protected:
  CheckedCore core{sim::make_built_xl(options_for())};
};

TEST_F(XlFullSize, ShowsASoupZoomedOutAtARate) {
  core.send({density_command(3), rule_command(parse_rule("B3/S012345678").rule), rate_command(192),
             zoom_command({-1}), view_x_command(-1001), view_y_command(777),
             pointer_command({500, 400}), play_command()});
  core.reseed();
  core.frames(3);
  EXPECT_GT(core.status().generation, 0U);
  EXPECT_EQ(core.report().shown_zoom, Zoom{-1});
}

using LongXl = XlFullSize;

TEST_F(LongXl, RunsTheLargestSoupAsSimdDoes) {
  const Size board{xl_max_side, xl_max_side};
  core.send({board_command(board), zoom_command({-3})});
  core.reseed();
  constexpr int generations = 16 + 4 + 1;
  core.send({run_to_command(generations)});
  core.frames_until([&] {
    return core.report().picture_late ||
           (core.status().generation == generations && core.report().progress.picture_shown);
  });
  ASSERT_FALSE(core.report().picture_late);
  World world{make_soup(board, {})};
  advance(*make_engine("simd"), world, generations);
  EXPECT_TRUE(same_world(world, core.save()));
}

RealPattern pattern_named(const std::string& name) {
  for (const RealPattern& pattern : real_patterns()) {
    if (pattern.path.filename() == name) return pattern;
  }
  throw std::invalid_argument(name);
}

class LongXlPattern : public RealPatternTest {
 protected:
  // As the hardware takes it: not gzipped.
  [[nodiscard]] static PatternFile file() {
    std::ostringstream text;
    write_pattern(text, Format::rle, read_for_conversion(read_pattern_file(GetParam().path)));
    return is_for_the_core(GetParam().path) ? read_pattern_file(GetParam().path)
                                            : PatternFile{FileKind::rle, text.str()};
  }

  CheckedCore core{sim::make_built_xl(options_for())};
};

TEST_P(LongXlPattern, KeepsTimeAndEqualsBgolly) {
  const bool is_clock = GetParam().path.stem() == "digital-clock";
  if (is_clock) core.send({board_command({10240, 7168})});
  core.load(file());
  ASSERT_EQ(core.status().fault, Cause::none);

  constexpr std::uint64_t frames = 60;
  core.send({rate_command(192), play_command()});
  for (std::uint64_t frame = 1; frame <= frames; ++frame) {
    ASSERT_FALSE(core.frame().report.picture_late);
    if (is_clock) {  // within two passes, at the start too
      ASSERT_GE(core.report().progress.board_generation + 32, frame * 192 / 60) << frame;
    }
  }
  core.send({pause_command()});
  const World world = core.save();
  ASSERT_GT(world.generation, 0U);

  // The margin of 64 cells keeps these few generations from wrapping.
  std::vector<Point> expected = bgolly_read(GetParam().path, static_cast<int>(world.generation));
  const std::vector<Point> cells = live_cells(world.board);
  ASSERT_EQ(cells.size(), expected.size());
  const Point shift{cells[0].x - expected[0].x, cells[0].y - expected[0].y};
  for (Point& cell : expected) cell = {cell.x + shift.x, cell.y + shift.y};
  EXPECT_TRUE(cells == expected);  // too many to print
}

INSTANTIATE_TEST_SUITE_P(, LongXlPattern,
                         testing::Values(pattern_named("digital-clock.rle"),
                                         pattern_named("slow-salvo-MWSS-oscillator.rle.gz")),
                         NameOfFile());

}  // namespace
}  // namespace life::test
