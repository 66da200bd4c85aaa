// Seeding, loading and saving: docs/spec/core.md, "What happens at a boundary".
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

using Jobs = SmallCore;

constexpr std::string_view other_world = "#CXRLE Gen=9\nx=3,y=1,rule=B36/S23:P64,48\n3o!";

TEST(Seeding, TakesTwoFramesOnTheDefaultCoreWhileCommandsWait) {
  CoreModel core{Geometry{}};
  for (const Command command : {Command{Op::reseed}, {Op::seed, 5}, {Op::density, 0x200 + 40}}) {
    core.send(command);
  }
  core.next_frame();
  core.send({Op::seed, 6});
  core.send({Op::play});
  core.next_frame();
  EXPECT_EQ(core.status(),
            (Status{.activity = Activity::seeding, .settings = {.seed = 5, .density = 40}}));
  core.next_frame();
  EXPECT_EQ(core.status().mode, Mode::playing);
  EXPECT_TRUE(same_world({make_soup(default_board_size, {5, 40})}, core.world()));
}

TEST_F(Jobs, CountersKeepTheValuesOfTheFrameBefore) {
  load(rle(glider));
  const Status before = frame({{Op::play}, {Op::fast_forward, 1}});
  core.offer(rle(""));
  for (int i = 0; i < 3; ++i) {
    const Status status = frame();
    EXPECT_EQ(status.activity, Activity::loading);
    EXPECT_EQ(status.generation, before.generation);
    EXPECT_EQ(status.population, 5);
  }
  core.end_transfer();
  EXPECT_EQ(frame().generation, 13 * 4) << "where the last frame of fast-forward ended";
}

TEST_F(Jobs, ClearThenLoadThenSave) {
  core.offer(rle(glider));
  EXPECT_EQ(frame({{Op::save}, {Op::clear}}).activity, Activity::none);
  EXPECT_EQ(frame().activity, Activity::loading);
  core.end_transfer();
  EXPECT_EQ(frame().activity, Activity::none) << "no transfer starts where a job ends";
  EXPECT_EQ(frame().activity, Activity::saving);
  EXPECT_EQ(frame({{Op::reseed}}).activity, Activity::saving);
  core.end_transfer();
  EXPECT_EQ(frame().activity, Activity::seeding) << "but a seeding may";
  frame();
  EXPECT_EQ(frame().activity, Activity::none);
}

TEST_F(Jobs, NothingStepsDuringASave) {
  load(rle(glider), {{Op::play}});
  EXPECT_EQ(frame({{Op::save}}).generation, 0);
  EXPECT_EQ(frame().population, 5);
  core.end_transfer();
  EXPECT_EQ(frame().generation, 0);
  EXPECT_EQ(frame().generation, 1);
}

TEST_F(Jobs, AnRleSetsTheRuleAndItsGridsEdgesOrOpenOnes) {
  load(rle(other_world));
  EXPECT_TRUE(same_world(world_from_rle(other_world, small_geometry.board), core.world()));
  EXPECT_EQ(
      load(rle(glider)),
      (Status{
          .edges = Edges::open, .population = 5, .zoom = zoom(8), .settings = {.framed = true}}));
}

TEST_F(Jobs, ASoupGoesBackToTheChosenEdges) {
  for (const Edges chosen : {Edges::dead, Edges::torus}) {
    frame({edges_command(chosen)});
    ASSERT_EQ(load(rle(glider)).edges, Edges::open);
    frame({reseed_command()});
    EXPECT_EQ(frames(8).edges, chosen);
  }
}

TEST_F(Jobs, AnEmptyFileOpensPaused) {
  frame({play_command()});
  EXPECT_EQ(load(rle(glider)).mode, Mode::playing);
  EXPECT_EQ(load(rle("x = 0, y = 0\n!")).mode, Mode::paused);
}

TEST_F(Jobs, WaitingCommandsOverrideTheFile) {
  EXPECT_EQ(
      load(rle(other_world), {rule_command(Rule{}), edges_command(Edges::torus)}),
      (Status{.generation = 9, .population = 3, .zoom = zoom(16), .settings = {.framed = true}}));
}

TEST_F(Jobs, AMemHasTheCoresSizeKeepsTheRuleAndTakesTheChosenEdges) {
  Status expected = load(rle(other_world));
  expected.generation = 0;
  expected.edges = Edges::torus;
  expected.population = 64 * 48;
  expected.zoom = zoom(0);
  EXPECT_EQ(load({FileKind::mem_raw, std::string(64 * 48, 1)}), expected);
  expected.population = 128;
  expected.zoom = zoom(1);
  EXPECT_EQ(load({FileKind::mem_run_length, std::string(23, '\x7F') + '\xFF'}), expected);
}

TEST_F(Jobs, OnlyAnEmptyMemIsAFaultInTheHeader) {
  load(rle(glider));
  EXPECT_EQ(load({FileKind::mem_raw, ""}), (Status{.edges = Edges::open,
                                                   .fault = Cause::format,
                                                   .population = 5,
                                                   .zoom = zoom(8),
                                                   .settings = {.framed = true}}));
  EXPECT_EQ(load({FileKind::mem_raw, "1"}), (Status{.edges = Edges::open,
                                                    .fault = Cause::format,
                                                    .zoom = zoom(8),
                                                    .settings = {.framed = true}}));
}

TEST_F(Jobs, AGridOfAnotherSizeIsAFaultInTheHeader) {
  Status expected = load(rle(other_world));
  expected.mode = Mode::playing;
  expected.fault = Cause::topology;
  for (const char* text : {"x=99,y=1,rule=B2:T64\no!", "#r B2:T0,47\no!", "#r B2:T65600,48\no!"}) {
    EXPECT_EQ(load(rle(text), {{Op::play}}), expected) << text;
  }
}

TEST_F(Jobs, ALaterFaultEmptiesAndPausesButKeepsRuleAndEdges) {
  frame({{Op::play}});
  EXPECT_EQ(load(rle("#CXRLE Gen=9\n#r B2:P0\noB"), {{Op::step}, {Op::speed, 7}}),
            (Status{.speed = {2, 1}, .fault = Cause::state}));
}

TEST_F(Jobs, AFaultLastsUntilTheNextBoard) {
  EXPECT_EQ(load(rle("?"), {{Op::clear}}).fault, Cause::format);
  EXPECT_EQ(frame({{Op::step}}).fault, Cause::format);
  EXPECT_EQ(frame({{Op::clear}}).fault, Cause::none);
  load(rle("?"));
  EXPECT_EQ(load(rle(glider)).fault, Cause::none);
  load(rle("?"));
  EXPECT_EQ(frame({{Op::reseed}}).fault, Cause::none);
}

TEST_F(Jobs, AFileSurvivesAResetButNotAReseed) {
  EXPECT_EQ(load(rle(glider), {{Op::reseed}, {Op::reset, 1}, {Op::reset, 0}}),
            (Status{.mode = Mode::playing,
                    .edges = Edges::open,
                    .population = 5,
                    .zoom = zoom(8),
                    .settings = {.framed = true}}));
  EXPECT_EQ(load(rle(glider), {{Op::reset, 1}, {Op::reseed}}).activity, Activity::seeding);
}

}  // namespace
}  // namespace life::test
