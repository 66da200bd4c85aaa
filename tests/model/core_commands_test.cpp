// docs/spec/core.md, "Commands", and how many generations a frame has.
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
                               {Op{33}, 1},
                               {Op::fast_forward, 2},
                               {Op::reset, 2},
                               {Op::rule, rule_command(Rule{}).argument | 1U << 21}});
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
  EXPECT_EQ(core.source_of(40, 22).cell, (Point{32, 24}));
  const Status status = frame({{Op::reset, 0}});
  EXPECT_EQ(status.generation, 1);
  EXPECT_EQ(to_string(status.rule), "B36/S23");
}

TEST_F(Commands, LaterCommandsReplaceThoseOfAReset) {
  const Status status = frame({{Op::reset, 1}, {Op::reset, 0}, {Op::step}, {Op::clear}});
  EXPECT_EQ(status, (Status{.mode = Mode::step}));
  EXPECT_EQ(frame().generation, 1);
}

TEST_F(Commands, EachSettingShowsInTheStatus) {
  EXPECT_EQ(frame({zoom_command(zoom(16)), theme_command(Theme::neon), borders_command(false),
                   status_line_command(false), help_command(true), show_command(true),
                   tool_command(Tool::acorn), brush_command(3), orientation_command(2, true)}),
            (Status{.zoom = {5},
                    .theme = Theme::neon,
                    .settings = {.theme = Theme::neon,
                                 .borders = false,
                                 .status_line = false,
                                 .help = true,
                                 .show = true,
                                 .tool = Tool::acorn,
                                 .brush = 3,
                                 .turn = 2,
                                 .mirror = true}}));
}

TEST_F(Commands, ACodePastTheLastChoiceMeansTheFirst) {
  frame({{Op::theme, 5}, {Op::tool, 5}, {Op::brush, 4}});
  EXPECT_EQ(frame({{Op::theme, 6}, {Op::tool, 7}, {Op::brush, 5}}), Status{});
}

TEST_F(Commands, AnyRuleCanBeHandedOver) {
  RuleTable table;
  for (const int entry : {0, 31, 32, 100, 511}) table.set(entry);
  for (const Rule& rule : {Rule::from_table(table), parse_rule("B2-a4tz8/S01e7c").rule,
                           parse_rule("B2/S013V").rule, parse_rule("B2/S346H").rule, Rule{}}) {
    for (const Command command : rule_commands(rule)) core.send(command);
    EXPECT_EQ(frame().rule, rule.summary());
    EXPECT_EQ(core.world().rule, rule);
  }
}

TEST_F(Commands, RuleDataIsReadWhereTheRuleTakesEffectAndStays) {
  const Command isotropic{Op::rule, 3U << 18};
  // Count 2 has no j, and count 8 only bit 0.
  const Status status =
      frame({isotropic, {Op::rule_data, 0x2'0008'0011}, {Op::rule_data, 0x8'0001'0002}});
  EXPECT_EQ(to_string(status.rule), "B2a/S2i8");
  EXPECT_EQ(status.rule.birth_letters, (Letters{0, 0, 1}));
  EXPECT_EQ(status.rule.survival, 0x104);
  EXPECT_EQ(frame({{Op::rule_data, 0x1'0000'0004}}).rule, status.rule);
  EXPECT_EQ(to_string(frame({isotropic}).rule), "B1e2a/S2i8");
  EXPECT_EQ(frame({{Op::rule, 4U << 18 | 0xFF}}).rule, (RuleSummary{Family::table, 0, 0, {}, {}}));
  EXPECT_TRUE(core.world().rule.table()[32 + 2]);
}

TEST_F(Commands, OnlyFamily0IsLifeToTheSchedule) {
  const std::uint64_t life_counts = 0b1100 << 9 | 0b1000;
  frame({{Op::speed, 12}, {Op::rule_data, 0x2'1FFF'0000}, {Op::rule_data, 0x3'1FFF'1FFF}});
  for (const std::uint64_t family : {0, 3, 5, 6, 7}) {
    EXPECT_EQ(frame({{Op::rule, family << 18 | life_counts}}), (Status{.speed = {16, 1}}));
  }
  for (const Command command : rule_commands(Rule::from_table(Rule{}.table()))) core.send(command);
  EXPECT_EQ(frame().speed, (Speed{4, 1}));
  EXPECT_EQ(to_string(frame({{Op::rule, 1U << 18 | 0x1F8}}).rule), "B34/SV");
  EXPECT_EQ(to_string(frame({{Op::rule, 2U << 18 | 0x1E0 << 9}}).rule), "B/S56H");
}

TEST(Controls, HaveTheDocumentedCodesAndFields) {
  const std::vector<std::pair<Command, std::uint64_t>> in_order_of_code{
      {pause_command(), 0},
      {play_command(), 0},
      {step_command(), 0},
      {run_to_command(77), 77},
      {speed_command({2, 1}), 7},
      {fast_forward_command(true), 1},
      {clear_command(), 0},
      {reseed_command(), 0},
      {seed_command(0xFFFFFFFF), 0xFFFFFFFF},
      {density_command(256), 256},
      {rule_command(parse_rule("B2/S3H").rule), 0x81004},
      {edges_command(Edges::torus), 1},
      {view_x_command(-1), 0xFFFF'FFFF'FFFF'FFFF},
      {view_y_command(9), 9},
      {plain_command(true), 1},
      {save_command(), 0},
      {reset_command(true), 1},
      {zoom_command(zoom(64)), 7},
      {theme_command(Theme::contrast), 5},
      {borders_command(true), 1},
      {status_line_command(true), 1},
      {help_command(true), 1},
      {show_command(true), 1},
      {tool_command(Tool::gosper_gun), 5},
      {brush_command(4), 4},
      {orientation_command(1, true), 5},
      {buttons_command({Button::draw, Button::step, Button::mirror}), 0x2'0000'1001},
      {pad_command({PadButton::a, PadButton::l, PadButton::start}), 0x910},
      {pointer_command({3, -2}), 0xFFFE'0003},
      {nudge_command({-99999, 99999}), 0x7FFF'8000},
      {rule_data_command(15, 0x80000001), 0xF'8000'0001},
      {restoring_command(true), 1}};
  int code = 0;
  for (const auto& [command, argument] : in_order_of_code) {
    EXPECT_EQ(static_cast<int>(command.op), ++code);
    EXPECT_EQ(command.argument, argument) << "code " << code;
  }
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
  const World world = world_from_rle("#CXRLE Gen=7\n#r B3/S23:P33,0\n3o!", {33, 44});
  core.send({Op::reseed});
  core.next_frame();
  core.send({Op::clear});
  core.send({Op::play});
  core.replace_world(world);
  core.next_frame();
  EXPECT_TRUE(same_world(world, core.world()));
  EXPECT_EQ(core.status(), (Status{.mode = Mode::playing,
                                   .edges = Edges::dead,
                                   .generation = 7,
                                   .population = 3,
                                   .zoom = zoom(16),
                                   .settings = {.framed = true}}));
  EXPECT_EQ(next_generations(core, 1), (Generations{8}));
}

TEST_F(SoftwareCore, TheSpeedButtonsNeverGoTheWrongWay) {
  const auto after = [&](Speed speed, Button button) {
    core.send(speed_command(speed));
    core.next_frame();
    core.send(buttons_command({button}));
    core.send(buttons_command({}));
    core.next_frame();
    return to_string(core.status().speed);
  };
  EXPECT_EQ(after({3, 2}, Button::faster), "3");
  EXPECT_EQ(after({50, 1}, Button::faster), "64");
  EXPECT_EQ(after({1000, 1}, Button::faster), "1000");
  EXPECT_EQ(after({1000, 1}, Button::slower), "500");
  EXPECT_EQ(after({1, 100}, Button::slower), "1/100");
}

TEST_F(SoftwareCore, UndoesAStrokeWithoutMovingTheView) {
  std::future<AnyWorld> before = core.snapshot();
  core.send(brush_command(4));
  core.send(buttons_command({Button::draw}));
  core.next_frame();
  EXPECT_EQ(core.interaction().edit, Edit::stroke);
  core.send(pointer_command({0, 0}));
  core.next_frame();
  EXPECT_EQ(core.status().population, 200);
  EXPECT_FALSE(core.interaction().pen_busy);
  EXPECT_EQ(core.interaction().edit, Edit::more_stroke);

  const View view = core.interaction().view;
  core.send(buttons_command({}));
  core.replace_world(before.get(), true);
  core.next_frame();
  EXPECT_EQ(core.status().population, 0);
  EXPECT_EQ(core.interaction().view, view);
  EXPECT_TRUE(core.status().drawn_on);
}

TEST_F(SoftwareCore, AViewHas48Bits) {
  core.send({Op::view_x, 65536 + 1});
  core.send({Op::view_y, static_cast<std::uint64_t>(-100'003)});
  core.next_frame();
  EXPECT_EQ(core.source_of(0, 0).cell, (Point{17, 7}));
}

}  // namespace
}  // namespace life::test
