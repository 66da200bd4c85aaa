// docs/spec/interaction.md, "Buttons" and "The gamepad".
#include <gtest/gtest.h>

#include "model/refusal.hpp"
#include "model/small_core.hpp"

namespace life::test {
namespace {

using enum Button;
using Presses = SmallCore;

TEST_F(Presses, TogglesActOnceHoweverLongTheyAreHeld) {
  const Buttons all{play, fast_forward, edges,  borders, status_line,
                    help, show,         mirror, trails,  follow};
  frame({buttons_command(all), zoom_command(zoom(4))});
  Status status = frames(40);
  status.generation = 0;
  EXPECT_EQ(status, (Status{.mode = Mode::playing,
                            .edges = Edges::dead,
                            .zoom = zoom(4),
                            .settings = {.fast_forward = true,
                                         .borders = false,
                                         .status_line = false,
                                         .help = true,
                                         .show = true,
                                         .mirror = true,
                                         .trails = false,
                                         .follow = true}}));
  frame({buttons_command({})});
  status = tap(all);
  status.generation = 0;
  EXPECT_EQ(status, (Status{.edges = Edges::open, .zoom = zoom(4)}));
  EXPECT_EQ(tap({edges}).edges, Edges::torus);
}

TEST_F(Presses, TwoInAFrameAreOneAndNoneIsLostDuringAJob) {
  frame({save_command()});
  tap({theme});
  EXPECT_EQ(tap({theme}).settings.theme, Theme::dark);
  core.end_transfer();
  EXPECT_EQ(frame().settings.theme, Theme::light);
  EXPECT_EQ(frame().settings.theme, Theme::light);
}

TEST_F(Presses, ChoicesGoRound) {
  for (int presses = 1; presses <= 7; ++presses) {
    const Status status = tap({theme, tool, brush, turn});
    EXPECT_EQ(static_cast<int>(status.settings.theme), presses % 6);
    EXPECT_EQ(static_cast<int>(status.settings.tool), presses % 6);
    EXPECT_EQ(status.settings.brush, presses % 5);
    EXPECT_EQ(status.settings.turn, presses % 4);
  }
}

TEST_F(Presses, TheDocumentedOneWins) {
  frame({theme_command(Theme::amber)});
  EXPECT_EQ(tap({light, theme}).settings.theme, Theme::light);
  EXPECT_EQ(tap({dark, light, theme}).settings.theme, Theme::dark);
  EXPECT_EQ(tap({step, play, faster, slower, zoom_in, zoom_out}),
            (Status{.speed = {2, 1}, .generation = 1, .zoom = zoom(2)}));
  EXPECT_EQ(tap({clear, reseed}).activity, Activity::none);
  core.send(reseed_command());
  EXPECT_EQ(tap({clear}).activity, Activity::none);
  core.send(run_to_command(99));
  EXPECT_EQ(tap({play}).mode, Mode::paused) << "buttons act after commands";
}

TEST_F(Presses, SpeedsStartFromWhatWasShown) {
  frame({speed_command({64, 1})});
  EXPECT_EQ(tap({slower}).speed, (Speed{8, 1})) << "half the top speed";
  core.send(speed_command({1, 8}));
  EXPECT_EQ(tap({slower}).speed, (Speed{4, 1}));
  frame({speed_command({1, 64})});
  EXPECT_EQ(tap({slower}).speed, (Speed{1, 64}));
}

TEST_F(Presses, HeldButtonsRepeat) {
  std::vector<int> steps;
  std::vector<int> zooms;
  Status before = frame({zoom_command(zoom(0))});
  core.send(buttons_command({step, zoom_in}));
  for (int t = 0; t <= 26; ++t) {
    const Status now = frame();
    if (now.generation != before.generation) steps.push_back(t);
    if (now.zoom != before.zoom) zooms.push_back(t);
    before = now;
  }
  EXPECT_EQ(steps, (std::vector{0, 16, 18, 20, 22, 24, 26}));
  EXPECT_EQ(zooms, (std::vector{0, 16, 24}));
  frame({buttons_command({step, faster})});
  EXPECT_EQ(frames(15).generation, 7) << "another press starts the wait again";
  EXPECT_EQ(frame().speed, (Speed{4, 1}));
}

TEST_F(Presses, ReseedTakesTheNextSeedWithin24Bits) {
  core.send(seed_command(0x12FFFFFF));
  tap({reseed});
  frame();
  EXPECT_TRUE(same_board(make_soup({64, 48}, {0x12000000, 128}), core.world().board));
}

class SecondPress : public SmallCore {
 protected:
  SecondPress() { tap({draw}); }
  [[nodiscard]] Question question() const { return core.status().question; }
};

TEST_F(SecondPress, IsNeededOnlyOnADrawnBoard) {
  EXPECT_EQ(tap({reseed}).activity, Activity::none);
  EXPECT_EQ(question(), Question::reseed);
  EXPECT_EQ(tap({reseed}).activity, Activity::seeding);
  EXPECT_EQ(question(), Question::none);
  frame();
  EXPECT_TRUE(same_board(make_soup({64, 48}, {2, 128}), core.world().board)) << "asking took none";
  EXPECT_EQ(tap({clear}).population, 0);
}

TEST_F(SecondPress, MustFollowWithNoOtherButtonBetween) {
  tap({clear});
  tap({fast});
  EXPECT_EQ(question(), Question::none);
  EXPECT_EQ(tap({clear}).population, 1);
  EXPECT_EQ(tap({reseed}).activity, Activity::none);
  EXPECT_EQ(tap({clear}).population, 1);
  EXPECT_EQ(tap({clear}).population, 0);
}

TEST_F(SecondPress, CountsUpToTwicePatience) {
  tap({clear});
  frames(7);
  EXPECT_EQ(question(), Question::clear);
  frame();
  EXPECT_EQ(question(), Question::none);
  EXPECT_EQ(tap({clear}).population, 1);
  frames(7);
  EXPECT_EQ(tap({clear}).population, 0);
}

TEST_F(SecondPress, IsNotNeededByACommand) { EXPECT_EQ(frame({clear_command()}).population, 0); }

TEST_F(SecondPress, OutlastsARefusedHeaderAndARestoringLoad) {
  load(rle("?"));
  EXPECT_EQ(tap({clear}).population, 1);
  tap({fast});
  load(rle(glider));
  EXPECT_EQ(tap({clear}).population, 0);
  core.send(restoring_command(true));
  load(rle(glider), {restoring_command(false)});
  EXPECT_EQ(tap({clear}).population, 5);
}

// All that a user could notice of one command, on a board with something on it.
auto outcome_of(Command command) {
  CoreModel core(small_geometry);
  for (const Command setting : {reseed_command(), tool_command(Tool::glider), brush_command(2)}) {
    core.send(setting);
  }
  core.next_frame();
  core.next_frame();
  core.send(command);
  core.next_frame();
  return std::tuple{core.status(), core.interaction().view, core.interaction().cursor,
                    core.world()};
}

TEST(Pad, EachColumnGivesItsButtons) {
  const std::vector<std::pair<int, std::vector<Buttons>>> rows{
      {0, {{cursor_right}, {pan_right}, {turn}, {}}},
      {1, {{cursor_left}, {pan_left}, {mirror}, {}}},
      {2, {{cursor_down}, {pan_down}, {tool}, {}}},
      {3, {{cursor_up}, {pan_up}, {brush}, {trails}}},
      {4, {{draw}, {centre}, {step}, {reseed}}},
      {5, {{erase}, {borders}, {fast_forward}, {clear}}},
      {8, {{zoom_out}, {theme}, {slower}, {edges}}},
      {9, {{zoom_in}, {status_line}, {faster}, {show}}},
      {11, {{play}, {fit}, {follow}, {help}}}};
  const std::vector<std::pair<std::uint64_t, int>> modifiers{{0, 0},     {0x040, 1}, {0x080, 2},
                                                             {0x0C0, 2}, {0x400, 3}, {0x4C0, 3}};
  const auto nothing = outcome_of(buttons_command({}));
  for (const auto& [bit, columns] : rows) {
    for (const auto& [held, column] : modifiers) {
      const auto outcome = outcome_of({Op::pad, held | 1U << bit});
      EXPECT_TRUE(outcome == outcome_of(buttons_command(columns[column]))) << bit << ", " << held;
      EXPECT_EQ(outcome != nothing, columns[column].any()) << bit << ", " << held;
    }
  }
}

TEST_F(Presses, APadButtonCountsOnlyInTheColumnWhereItWasPressed) {
  frame({pad_command({PadButton::y, PadButton::a})});
  frame({pad_command({PadButton::a})});
  frame({pad_command({PadButton::y, PadButton::a})});
  EXPECT_EQ(frames(30), (Status{.generation = 1})) << "it neither drew nor stepped again";
  frame({pad_command({})});
  frame({pad_command({PadButton::a})});
  EXPECT_EQ(frame({nudge_command({2, 0})}).population, 3);
}

}  // namespace
}  // namespace life::test
