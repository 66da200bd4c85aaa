// The XL core's passes, pace and picture, with a memory that is slow or stops.
#include <gmock/gmock.h>

#include "life/engine.hpp"
#include "rtl/monitor.hpp"
#include "rtl/xl_core.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

class XlWithHostileMemory : public XlTest {
 protected:
  XlWithHostileMemory()
      : XlTest({.latency_ns = 900, .clocks_between_stalls = 400, .longest_stall = 300}) {}
};

TEST_F(XlWithHostileMemory, SoupsEqualBgolly) {
  for (const char* rule : {"B3/S23", "B3/S2-i34q", "B013568/S01"}) {
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      core.send(rule_commands(parse_rule(rule).rule));
      core.send({edges_command(edges), view_y_command(31)});
      start_soup({192, 45});
      const World start = core.save();
      core.run_to(16 + 4 + 1);
      EXPECT_TRUE(same_board(bgolly_advance(start, 21), core.save().board)) << rule;
    }
  }
}

TEST_F(XlWithHostileMemory, RunsTheWidestTheTallestAndTheLeastBoard) {
  for (const Size board : {Size{16384, 3}, Size{64, 16384}, Size{64, 1}}) {
    start_soup(board);
    World world{make_soup(board, {})};
    core.send(
        {zoom_command({-3}), view_x_command(board.width - 70), view_y_command(board.height - 70)});
    core.run_to(16);
    settle();
    advance(*make_reference_engine(), world, 16);
    EXPECT_EQ(core.status().population, world.board.population()) << to_string(board);
    if (board.height < 100) {  // a save is slow
      EXPECT_TRUE(same_board(world.board, core.save().board));
    }
  }
}

using Xl = XlTest;

TEST_F(Xl, HoldsARateExactlyAndCatchesUpAfterAStall) {
  start_soup({256, 200});  // a pass takes most of a frame, so passes of one could not keep up
  settle();
  core.send({rate_command(192), play_command()});
  for (std::uint64_t frame = 1; frame <= 600; ++frame) {
    if (frame == 200) memory().stall(std::uint64_t{30} * frame_clocks());
    core.frame();
    ASSERT_LE(board_generation(), frame * 192 / 60);
    if (frame < 200 || frame > 260) {
      ASSERT_GE(board_generation() + 16, frame * 192 / 60) << "frame " << frame;
    }
  }
}

TEST_F(Xl, CarriesAtMost4095GenerationsOver) {
  start_soup({64, 8});
  settle();
  core.send({rate_command(60 * 32), play_command()});
  memory().stall(std::uint64_t{150} * frame_clocks());
  core.frames(150);
  const std::uint64_t before = board_generation();
  core.frames(150);
  EXPECT_NEAR(static_cast<double>(board_generation() - before), 4095 + 150 * 32, 32);
}

// One that began on the last clocks would be counted in the next frame, which would step again.
TEST_F(Xl, BeginsNoPassInAFramesLastLine) {
  start_soup({64, 8});
  core.send({fast_forward_command(true), play_command()});
  const int last_line = frame_clocks() - core.geometry().raster.line_clocks();
  constexpr int launch_clocks = 3;
  for (int frame = 0; frame < 100; ++frame) {
    const auto& pins = core.frame().signal.pins;
    for (int clock = last_line + launch_clocks; clock < frame_clocks(); ++clock) {
      ASSERT_EQ(pins[clock] & ~pins[clock - 1] & sim::pin_stepping, 0U) << "frame " << frame;
    }
  }
  EXPECT_GT(board_generation(), 100U);
}

TEST_F(Xl, APictureKeepsItsGenerationThroughAClearInMidPass) {
  start_soup({1024, 400});  // a pass and a clear each take more than a frame
  settle();
  core.send({step_command()});
  core.frames_until([&] { return board_generation() == 1; });
  core.send({clear_command()});
  core.frames_until([&] { return core.status().generation == 1; });
  EXPECT_EQ(board_generation(), 0U);
  EXPECT_GT(core.status().population, 0U);
}

TEST_F(Xl, DropsThePictureOfAPassThatOutlastsASpoiledLoad) {
  start_soup({2048, 400});
  core.send({board_command({1024, 400})});  // so the clear that follows takes frames too
  settle();
  core.send({step_command()});
  core.frames_until([&] { return board_generation() == 1; });
  core.load({FileKind::rle, "24"});  // it fails before it has a word for the memory
  ASSERT_EQ(core.status().fault, Cause::format);
  core.frames_until([&] { return core.report().progress.picture_shown.has_value(); });
  EXPECT_EQ(core.status().population, 0U);
}

// A frame buffer has room for 2,048 rows, so these would wrap onto those in view.
TEST_F(Xl, LeavesRowsFarBelowTheViewOutOfThePicture) {
  start_soup({64, 2100});
  core.send({zoom_command({1}), view_x_command(0), view_y_command(0)});
  settle();
  core.frames(2);
  EXPECT_TRUE(core.report().progress.picture_shown.has_value());
  EXPECT_EQ(core.report().shown_corner, Point{});
}

TEST_F(Xl, ShowsAPanAndAStrokeWhilePausedThenLeavesTheMemoryAlone) {
  core.frame();  // the clear of power-on
  core.send({pointer_command({20, 10}), buttons_command({Button::draw}), buttons_command({})});
  core.frames(2);
  core.send({view_x_command(7), view_y_command(-3)});
  core.frames(3);
  EXPECT_EQ(core.status().population, 1U);
  EXPECT_EQ(core.report().shown_corner, (Point{7 * places_in_cell, -3 * places_in_cell}));
  const std::uint64_t moved = memory().words_moved();
  core.frames(5);
  EXPECT_EQ(memory().words_moved(), moved);
}

TEST_F(Xl, LosesNoCellOfAStrokeThatOverflowsTheQueue) {
  core.send({board_command({1024, 120}), clear_command(), edges_command(Edges::dead),
             zoom_command({-1}), view_x_command(0), view_y_command(0), brush_command(4)});
  settle();
  core.send({pointer_command({10, 5}), buttons_command({Button::draw})});
  core.frame();
  memory().stall(std::uint64_t{20} * frame_clocks());
  core.send({pointer_command({110, 5})});
  core.frames(18);
  EXPECT_TRUE(core.report().progress.pen_busy) << "6,656 visits should not fit the queue";
  core.send({buttons_command({})});
  core.frames(4);
  settle();
  EXPECT_EQ(core.status().population, (400U + 16) * 16);
}

class XlPicture : public XlTest {
 protected:
  XlPicture() {
    core.send({plain_command(true), view_x_command(0), view_y_command(0)});
    start_soup({192, 30});
    settle();
  }

  Picture next_picture() {
    Picture picture;
    sim::receive(core.frame().signal.pins, picture, core.geometry().raster);
    return picture;
  }

  // Steps once, and stops the memory from this clock of the frame in which that picture is copied.
  void step_and_stall(int from_clock, std::uint64_t clocks) {
    memory().stall(clocks, from_clock);
    core.send({step_command()});
  }

  [[nodiscard]] int middle_clock() const {
    const Raster& raster = core.geometry().raster;
    return (raster.v.blank() + raster.v.active / 2) * raster.line_clocks();
  }
};

TEST_F(XlPicture, LiesWithTheBoardWhereTheMemoryMapSays) {
  const Board board = core.save().board;
  const auto holds_first_words = [&](std::uint32_t first_byte, std::uint32_t row_bytes) {
    for (int y = 0; y < 16; ++y) {
      const std::uint64_t word = memory().word((first_byte + y * row_bytes) / 8);
      for (int x = 0; x < 32; ++x) {
        if (((word >> x & 1U) != 0) != board.get(x, y)) return false;
      }
    }
    return true;
  };
  EXPECT_TRUE(holds_first_words(0x30000000, 2048) || holds_first_words(0x32000000, 2048));
  EXPECT_TRUE(holds_first_words(0x34000000, 256) || holds_first_words(0x34080000, 256) ||
              holds_first_words(0x34100000, 256));
}

TEST_F(XlPicture, StaysWholeThroughAStallOfHalfAFrameAtAnyTime) {
  for (int from = 0; from < frame_clocks(); from += 97) {
    step_and_stall(from, frame_clocks() / 2);
    for (int frame = 0; frame < 3; ++frame) {
      ASSERT_FALSE(core.frame().report.picture_late) << "a stall from clock " << from;
    }
  }
  EXPECT_EQ(core.status().generation, frame_clocks() / 97 + 1U);
}

TEST_F(XlPicture, RepeatsWhatALongerStallKeepsBack) {
  const Picture before = next_picture();
  step_and_stall(middle_clock(), std::uint64_t{4} * frame_clocks());
  EXPECT_EQ(next_picture(), before);
  const Picture late = next_picture();
  ASSERT_TRUE(core.report().picture_late);
  core.frames(4);
  const Picture after = next_picture();
  ASSERT_FALSE(core.report().picture_late);

  const auto line = [](const Picture& picture, int y) {
    const auto first = picture.pixels.begin() + std::ptrdiff_t{y} * picture.size.width;
    return std::vector(first, first + picture.size.width);
  };
  const int last = late.size.height - 1;
  EXPECT_EQ(line(late, 0), line(after, 0));
  EXPECT_EQ(line(late, last), line(before, last));
  EXPECT_NE(line(late, last), line(after, last));
}

// The model of the memory throws if a burst is cut short.
TEST_F(XlWithHostileMemory, FinishesItsBurstsThroughAPowerOnReset) {
  int in_burst = 0;
  for (int clock = 1200; clock < 4000; clock += 23) {
    core.send({board_command({64 * 70, 4}), step_command()});
    core.frame();
    core.frame(clock);
    in_burst += memory().is_in_burst() ? 1 : 0;
    core.power_on();
  }
  EXPECT_GT(in_burst, 30);
  start_soup({128, 20});
  EXPECT_TRUE(same_board(make_soup({128, 20}, {}), core.save().board));
}

}  // namespace
}  // namespace life::test
