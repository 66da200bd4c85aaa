// docs/core.md, "Commands", and how many generations a frame has.
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

using Generations = std::vector<std::uint64_t>;

const Command high_life = rule_command(parse_rule("B36/S23").rule);

Generations next_generations(CoreModel& core, int frames) {
  Generations generations;
  for (int i = 0; i < frames; ++i) {
    core.next_frame();
    generations.push_back(core.world().generation);
  }
  return generations;
}

using Commands = SmallCore;

TEST_F(Commands, AtPowerOnTheBoardIsEmptyAndPaused) {
  EXPECT_EQ(core.status(), Status{});
  EXPECT_EQ(frame(), Status{});
}

TEST(PowerOn, TheWaitingClearMakesFrame0Still) {
  CoreModel core(small_geometry);
  core.send({Op::play});
  EXPECT_EQ(next_generations(core, 3), (Generations{0, 1, 2}));
}

TEST_F(Commands, TheLaterOfAGroupWins) {
  EXPECT_EQ(frame({{Op::step}, {Op::play}, {Op::pause}}).generation, 0);
  EXPECT_EQ(frame({{Op::reseed}, {Op::clear}}).activity, Activity::none);
  EXPECT_EQ(frame({{Op::clear}, {Op::reseed}}).activity, Activity::seeding);
}

TEST_F(Commands, UnknownCodesAndSpareBitsAreIgnored) {
  const Status status = frame({{Op::speed, 0xF7},
                               speed_command({3, 1}),
                               {Op{0}, 1},
                               {Op{18}, 1},
                               {Op::fast_forward, 2},
                               {Op::reset, 2},
                               {Op::rule, rule_command(Rule{}).argument | 1U << 18}});
  EXPECT_EQ(status, (Status{.speed = {2, 1}}));
}

TEST_F(Commands, StepRunsOneGenerationAndPauses) {
  const Status status = frame({{Op::step}, {Op::speed, 9}, {Op::fast_forward, 1}});
  EXPECT_EQ(status.generation, 1);
  EXPECT_EQ(status.mode, Mode::paused);
  EXPECT_EQ(frame().generation, 1);
}

TEST_F(Commands, ARuleCommandMakesTheFrameStillAndTheStepWait) {
  const Status status = frame({{Op::step}, rule_command(Rule{})});
  EXPECT_EQ(status.mode, Mode::step);
  EXPECT_EQ(status.generation, 0);
  EXPECT_EQ(frame({edges_command(Edges::dead)}).generation, 1);
}

TEST_F(Commands, ASlowSpeedCountsAnUnbrokenRowOfFrames) {
  frame({speed_command({1, 4}), {Op::play}});
  EXPECT_EQ(next_generations(core, 6), (Generations{0, 0, 1, 1, 1, 1}));
  EXPECT_EQ(frame({{Op::play}, speed_command({1, 8})}).generation, 2) << "the row's eighth frame";
  frame({speed_command({1, 4})});
  frame({rule_command(Rule{})});
  EXPECT_EQ(next_generations(core, 4), (Generations{2, 2, 2, 3}));
}

TEST_F(Commands, TheSpeedIsCappedButRemembered) {
  Status status = frame({{Op::speed, 15}, {Op::play}});
  EXPECT_EQ(status.speed, (Speed{16, 1}));
  EXPECT_EQ(status.generation, 16);
  frame({high_life});
  status = frame();
  EXPECT_EQ(status.speed, (Speed{4, 1}));
  EXPECT_EQ(status.generation, 20);
  EXPECT_EQ(frame({rule_command(Rule{})}).speed, (Speed{16, 1}));
}

TEST_F(Commands, FastForwardFillsEverySlot) {
  EXPECT_EQ(frame({{Op::play}, {Op::fast_forward, 1}}).generation, 4 * 4);
  EXPECT_EQ(core.world().generation, 13 * 4);
  frame({high_life});
  EXPECT_EQ(next_generations(core, 1), (Generations{13 * 4 + 13}));
}

TEST_F(Commands, RunToStopsExactlyAndPausesAFrameLater) {
  // Twelve passes of 4 leave one slot for the three passes of 1.
  core.send({Op::run_to, 51});
  EXPECT_EQ(next_generations(core, 2), (Generations{49, 51}));
  EXPECT_EQ(core.status().mode, Mode::running_to);
  EXPECT_EQ(frame().mode, Mode::paused);
  EXPECT_EQ(frame({{Op::run_to, 7}}), (Status{.generation = 51}));
}

TEST_F(Commands, TheGenerationCounterHas48Bits) {
  load(rle("#CXRLE Gen=281474976710655\no!"));
  EXPECT_EQ(frame({{Op::step}}).generation, 0);
}

TEST_F(Commands, ResetReseedsAndPlaysOnceReleased) {
  frame({high_life, {Op::fast_forward, 1}, {Op::view_x, 5}, {Op::view_y, 6}, {Op::seed, 9}});
  EXPECT_EQ(frame({{Op::reset, 1}}).activity, Activity::seeding);
  EXPECT_EQ(next_generations(core, 3), (Generations{0, 0, 0}));
  EXPECT_TRUE(same_board(make_soup(small_geometry.board, {9, 128}), core.world().board));
  EXPECT_EQ(core.source_of(0, 0).cell, Point{});
  const Status status = frame({{Op::reset, 0}});
  EXPECT_EQ(status.generation, 1);
  EXPECT_EQ(to_string(status.rule), "B36/S23");
}

TEST_F(Commands, LaterCommandsReplaceThoseOfAReset) {
  const Status status = frame({{Op::reset, 1}, {Op::reset, 0}, {Op::step}, {Op::clear}});
  EXPECT_EQ(status, (Status{.mode = Mode::step}));
  EXPECT_EQ(frame().generation, 1);
}

TEST(Controls, SpeedsBecomeCommandsAndText) {
  EXPECT_EQ(speed_command({1, 64}).argument, 0);
  EXPECT_EQ(speed_command({64, 1}).argument, 12);
  EXPECT_EQ(speed_command({128, 1}).op, Op::speed_ratio);
  EXPECT_EQ(to_string(speed_from_code(3)), "1/8");
  EXPECT_EQ(to_string(speed_from_code(8)), "4");
}

class SoftwareCore : public testing::Test {
 protected:
  SoftwareCore() { core.next_frame(); }
  CoreModel core{{20, 10}, make_reference_engine()};
};

TEST_F(SoftwareCore, TakesAnySpeed) {
  core.send({Op::play});
  core.send(speed_command({3, 2}));
  EXPECT_EQ(next_generations(core, 4), (Generations{1, 3, 4, 6}));
  core.send(speed_command({1000, 1}));
  core.next_frame();
  EXPECT_EQ(core.status().generation, 1006);
  EXPECT_EQ(core.source_of(0, 1079).generation, 1006);
}

TEST_F(SoftwareCore, FastForwardsAtTheRateItIsGiven) {
  core.set_fast_forward_rate(100);
  core.send({Op::run_to, 250});
  EXPECT_EQ(next_generations(core, 3), (Generations{100, 200, 250}));
}

TEST_F(SoftwareCore, AReplacedWorldShowsInAStillFrame) {
  const World world = world_from_rle("#CXRLE Gen=7\n#r B3/S23:P0\n3o!", {33, 44});
  core.send({Op::reseed});
  core.next_frame();
  core.send({Op::clear});
  core.send({Op::play});
  core.replace_world(world);
  core.next_frame();
  EXPECT_TRUE(same_world(world, core.world()));
  EXPECT_EQ(
      core.status(),
      (Status{.mode = Mode::playing, .edges = Edges::dead, .generation = 7, .population = 3}));
  EXPECT_EQ(next_generations(core, 1), (Generations{8}));
}

TEST_F(SoftwareCore, AViewHas48Bits) {
  core.send({Op::view_x, 65536 + 1});
  core.send({Op::view_y, static_cast<std::uint64_t>(-100'003)});
  core.next_frame();
  EXPECT_EQ(core.source_of(0, 0).cell, (Point{17, 7}));
}

}  // namespace
}  // namespace life::test
