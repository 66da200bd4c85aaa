// docs/spec/xl-core.md, "More commands" and "Passes".
#include <gtest/gtest.h>

#include "model/small_xl_core.hpp"

namespace life::test {
namespace {

class XlPasses : public SmallXlCore {
 protected:
  // Only if the backlog is just so many generations may an empty pass follow them.
  void expect_to_owe(std::uint64_t generations, CommandList commands = {}) {
    if (generations > 0) ++report.pictures_begun;
    EXPECT_NO_THROW(pass(generations, commands)) << generations << " generations";
  }

  void expect_refusal(std::uint64_t generations, int pictures, std::string_view words,
                      CommandList commands = {}) {
    power_on();
    report.board_generation = generations;
    report.pictures_begun = pictures;
    EXPECT_TRUE(refuses(words, commands)) << words;
  }
};

TEST(XlCommands, HaveTheCodesAndFieldsOfTheContract) {
  EXPECT_EQ(zoom_command({-3}), (Command{Op{33}, 3}));
  EXPECT_EQ(rate_command(192), (Command{Op{34}, 192}));
  EXPECT_EQ(board_command({16384, 1125}), (Command{Op{35}, 1124 << 16 | 255}));
}

TEST_F(SmallCore, TheOnChipCoreDoesNotKnowTheCommandsOfXl) {
  frame({show_command(true), play_command(), zoom_command(zoom(4))});
  const Status status = frame({zoom_command({-2}), rate_command(192), board_command({128, 9})});
  EXPECT_TRUE(status.showing);
  EXPECT_EQ(status.zoom, zoom(4));
  EXPECT_EQ(status.settings.rate, 0);
}

TEST_F(SmallCore, ASoftwareEngineKnowsOnlyFarZoom) {
  core = CoreModel({64, 48}, make_reference_engine());
  const Status status = frame({zoom_command({-5}), rate_command(192), board_command({128, 9})});
  EXPECT_EQ(status.zoom, Zoom{-5});
  EXPECT_EQ(status.settings.rate, 0);
  EXPECT_EQ(core.world().board.size(), (Size{64, 48}));
}

TEST_F(XlPasses, ASpeedCommandOrButtonEndsARate) {
  EXPECT_EQ(frame({speed_command({2, 1}), rate_command(192)}).settings.rate, 192);
  EXPECT_EQ(frame({speed_command({3, 1})}).settings.rate, 192) << "XL does not know a ratio";
  EXPECT_EQ(frame({rate_command(7), speed_command({4, 1})}).settings.rate, 0);
  for (const Button button : {Button::faster, Button::slower}) {
    frame({rate_command(192)});
    EXPECT_EQ(tap({button}).settings.rate, 0);
  }
}

TEST_F(XlPasses, GiveTheCellsOfTheReferenceEngine) {
  run_job({reseed_command()});
  World expected = core.world();
  EXPECT_EQ(expected.board, make_soup({64, 48}, {}));
  pass(48, {play_command(), speed_command({64, 1})});
  pass(80);
  advance(*make_reference_engine(), expected, 128);
  EXPECT_TRUE(same_world(expected, core.world()));
}

TEST_F(XlPasses, TheTopSpeedIs64ForEveryRule) {
  const Rule other_rule = parse_rule("B36/S23").rule;
  const Status status = frame({rule_command(other_rule), {Op::speed, 15}, play_command()});
  EXPECT_EQ(status.speed, (Speed{64, 1}));
  pass(3);
  pass(60);
  expect_to_owe(65 + 64);
}

TEST_F(XlPasses, ARateIsHeldExactly) {
  core.send(rate_command(192));
  core.send(play_command());
  for (int fifth = 0; fifth < 120; ++fifth) {
    for (const int generations : {3, 3, 3, 3, 4}) expect_to_owe(generations);
  }
  EXPECT_EQ(core.world().generation, 1920U);
}

TEST_F(XlPasses, WhatIsStillOwedIsCarriedOverUpTo4095) {
  frame({play_command(), speed_command({4, 1})});
  pass(4);
  expect_to_owe(8);
  frame({speed_command({64, 1})});
  for (int i = 0; i < 70; ++i) frame();
  pass(100 * 16);
  pass(100 * 16);
  expect_to_owe(4095 + 3 * 64 - 200 * 16);
}

TEST_F(XlPasses, ANewRowOwesNothingOld) {
  frame({play_command(), speed_command({4, 1})});
  expect_to_owe(8, {speed_command({4, 1})});
  frame();
  expect_to_owe(0, {speed_command({1, 2})});
  frame();
  expect_to_owe(1, {rate_command(90)});
  frame();
  expect_to_owe(0, {rule_command({})});
  expect_to_owe(1);
  expect_to_owe(2);
}

TEST_F(XlPasses, AStepWaitsForItsPass) {
  EXPECT_EQ(frame({step_command()}).mode, Mode::step);
  EXPECT_EQ(frame().mode, Mode::step);
  EXPECT_EQ(pass(1).mode, Mode::step);
  EXPECT_EQ(frame().mode, Mode::paused);
  pass(1, {step_command()});
  EXPECT_EQ(tap({Button::play}).mode, Mode::playing) << "it was paused before the button acted";
}

TEST_F(XlPasses, RunningToAGenerationStopsThere) {
  pass(16, {run_to_command(39)});
  pass(16 + 4 + 1);
  expect_to_owe(2);
  EXPECT_EQ(core.status().mode, Mode::running_to);
  EXPECT_EQ(frame().mode, Mode::paused);
}

TEST_F(XlPasses, TheGenerationWraps) {
  load("#CXRLE Gen=281474976710655\n3o!", max_generation);
  report.board_generation = 0;
  pass(15, {play_command(), fast_forward_command(true)});
  EXPECT_EQ(core.world().generation, 15U);
}

TEST_F(XlPasses, RefusesGenerationsThatTheContractForbids) {
  const CommandList flat_out{play_command(), fast_forward_command(true)};
  expect_refusal(1, 1, "backlog is only 0");
  expect_refusal(2, 1, "backlog is only 1", {step_command()});
  expect_refusal(1, 1, "backlog is only 0", {play_command(), clear_command()});
  expect_refusal(5, 1, "after 4, the next tap is 4", {play_command(), speed_command({8, 1})});
  expect_refusal(20, 1, "after 16, the next tap is 16", flat_out);
  expect_refusal(std::uint64_t{1} << 40, 1, "passes that fit in a frame", flat_out);
}

TEST_F(XlPasses, RefusesAWrongCountOfPictures) {
  expect_refusal(0, 2, "begins 0 or 1");
  expect_refusal(0, 1, "leaves a backlog begins 0", {play_command()});
  expect_refusal(1, 0, "begins 1 or 2", {play_command()});
  expect_refusal(1, 3, "begins 1 or 2", {play_command()});
  expect_refusal(1, 2, "leaves a backlog begins 1", {play_command(), speed_command({2, 1})});
}

TEST_F(XlPasses, RefusesAPassDuringAJob) {
  expect_refusal(0, 1, "during a job", {save_command()});
  expect_refusal(1, 0, "during a job", {play_command(), reseed_command()});
}

TEST_F(XlPasses, ASeedingLastsUntilItIsReportedOver) {
  frame({reseed_command()});
  for (int i = 0; i < 9; ++i) EXPECT_EQ(frame().activity, Activity::seeding);
  core.end_transfer();
  EXPECT_EQ(frame().activity, Activity::none);
}

TEST_F(XlPasses, AStrokeIsWholeFromItsStartAndHoldsUpBoundariesWhileItIsBusy) {
  frame({brush_command(4), pointer_command({30, 20}), buttons_command({Button::draw})});
  EXPECT_EQ(core.world().board.population(), 256U);
  report.pen_busy = true;
  EXPECT_EQ(frame({buttons_command({}), play_command()}).mode, Mode::paused);
  EXPECT_EQ(pass(0).mode, Mode::paused) << "the stroke may end within a frame";
  report.pen_busy = false;
  EXPECT_EQ(frame().mode, Mode::playing);
}

TEST_F(XlPasses, RefusesABusyPenWithNoStroke) {
  report.pen_busy = true;
  EXPECT_TRUE(refuses("no stroke"));

  power_on();
  pass(0, {buttons_command({Button::draw})});
  report.pen_busy = true;
  EXPECT_TRUE(refuses("a pass has begun"));

  power_on();
  tap({Button::draw});
  frame();
  report.pen_busy = true;
  EXPECT_TRUE(refuses("no stroke"));
}

TEST_F(XlPasses, TheShowNotesOnlyFramesWithANewGeneration) {
  frame({show_command(true), play_command(), fast_forward_command(true)});
  for (int note = 1; note < 12; ++note) {
    pass(16);
    show_latest();
    EXPECT_EQ(frame().activity, Activity::none);
  }
  pass(16);
  show_latest();
  report.picture_shown.reset();
  report.board_generation = 0;
  EXPECT_EQ(frame().activity, Activity::seeding);
}

}  // namespace
}  // namespace life::test
