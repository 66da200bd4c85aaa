// Stepping back and going to a generation, against the boards that were really shown.
#include <future>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "played.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"
#include "viewer/clipboard.hpp"

namespace life::test {
namespace {

using From = sim::GoTo::From;
using testing::HasSubstr;

World small_soup() { return {make_soup({64, 48}, {4}), {}, Edges::torus, 20}; }

sim::Reply back(Played& played, std::uint64_t generations = 1, bool is_repeat = false) {
  return played.finish(sim::tasks::step_back({generations, is_repeat}));
}

TEST(Rewind, RetracesEveryGenerationAcrossEveryKindOfChange) {
  Played played(still_scene(small_soup()), prompt_machine());
  Dice dice(2);
  std::map<std::uint64_t, World> shown;
  for (int action = 0; action < 60; ++action) {
    const Point cell{dice.between(0, 60), dice.between(0, 40)};
    switch (action % 2 == 0 ? dice.between(0, 6) : 7) {
      case 0:
        played.finish(sim::tasks::escape());
        played.drag(cell, {cell.x + 3, cell.y});
        break;
      case 1:
        played.tap(Button::edges);
        break;
      case 2:
        played.answer(
            Overrides{{}, parse_rule(dice.pick({"B36/S23", "B03/S23", "B2-a/S12"})).rule});
        break;
      case 3:
        played.select(cell, {30, 30});
        played.tap(Button::clear);
        break;
      case 4:
        played.undo();
        break;
      case 5:
        back(played);
        break;
      default:
        played.tap(Button::step);
    }
    const World now = played.world();
    // Undo and a step back give up what came after.
    shown.erase(shown.lower_bound(now.generation), shown.end());
    shown.emplace(now.generation, now);
  }
  ASSERT_GT(shown.size(), 10);
  for (auto past = std::next(shown.rbegin()); past != shown.rend(); ++past) {
    back(played);
    ASSERT_TRUE(same_world(past->second, played.world()));
  }
  EXPECT_THAT(back(played).message, HasSubstr("cannot go back before generation 20"));
}

TEST(Rewind, AHeldKeyStopsAtAnEditAndUndoBringsBackOneThatWasPassed) {
  Played played(still_scene(small_soup()));
  played.answer(sim::GoTo{30});
  played.drag({1, 1}, {9, 1});
  const World edited = played.world();
  played.tap(Button::step);
  EXPECT_EQ(back(played, 5, /*is_repeat=*/true).message, "Generation 30");
  EXPECT_THAT(back(played, 1, /*is_repeat=*/true).message, HasSubstr("as last edited"));
  EXPECT_TRUE(same_world(edited, played.world()));

  EXPECT_THAT(back(played, 100).message, HasSubstr("Generation 20. This is before an edit"));
  EXPECT_TRUE(same_world(small_soup(), played.world()));
  EXPECT_EQ(played.undo().message, "Undid the step back");
  played.answer(sim::GoTo{500, From::here_forwards});
  EXPECT_TRUE(same_world(advanced(edited, 500), played.world()));
  EXPECT_EQ(played.finish(sim::tasks::return_to_edited()).message, "Generation 30, as last edited");
  EXPECT_TRUE(same_world(edited, played.world()));
}

TEST(Rewind, AnInterruptionStopsARunThatHasYetToBegin) {
  const auto saying = [](const char* message) -> sim::Task {
    return [message](sim::Editor&) { return sim::Reply{message}; };
  };
  Played played(still_scene({make_soup({64, 48}, {4}), parse_rule("B2/S").rule}));
  std::promise<void> gate;
  played.add({[opened = gate.get_future().share()](sim::Editor&) {
                opened.wait();
                return sim::Reply{};
              },
              sim::tasks::answer("", [](auto, auto) { return sim::GoTo{max_generation}; })});
  played.interrupt(saying("quit"), saying("stopped"));
  gate.set_value();
  EXPECT_EQ(played.said(), "stopped");
  EXPECT_LT(played.world().generation, max_generation);

  played.interrupt(saying("quit"), saying("stopped"));
  EXPECT_EQ(played.said(), "quit");
}

TEST(Rewind, RefusesAGenerationThatItCannotReach) {
  Played played(still_scene(small_soup()));
  for (const sim::GoTo goal : {sim::GoTo{19}, sim::GoTo{21, From::here_backwards},
                               sim::GoTo{max_generation, From::here_forwards}}) {
    EXPECT_EQ(played.answer(goal).kind, sim::Reply::Kind::refused);
  }
  EXPECT_TRUE(same_world(small_soup(), played.world()));
}

TEST(Rewind, PassesOverTheGenerationsOfAStrokeOnAPlayingBoard) {
  Played played(still_scene(small_soup()));
  played.tap(Button::play);
  played.add(
      {Point{1, 1}, Buttons{Button::draw}, Point{30, 1}, Point{30, 30}, Point{1, 30}, Buttons{}});
  for (int frame = 0; frame < 3; ++frame) played.world();
  played.tap(Button::play);
  const World last = played.world();
  played.finish(sim::tasks::return_to_edited());
  const World edited = played.world();
  EXPECT_TRUE(same_world(last, advanced(edited, last.generation - edited.generation)));

  EXPECT_THAT(back(played).message, HasSubstr("were not kept"));
  const World before = played.world();
  EXPECT_TRUE(same_world(advanced(small_soup(), before.generation - 20), before));
}

TEST(Rewind, ANewSoupOnAPlayingBoardGoesBackToItsStartAndPauses) {
  Played played(still_scene(small_soup()), prompt_machine());
  played.tap(Button::play);
  played.tap(Button::reseed);
  ASSERT_TRUE(eventually([&] { return played.world().generation > 2; }));
  back(played, 1'000'000);
  EXPECT_TRUE(same_world({make_soup({64, 48}, {2})}, played.world()));
  EXPECT_EQ(played.frame().status.mode, Mode::paused);
}

TEST(Rewind, GoesBackFromThePlaneToTheBoardBeforeIt) {
  Played played(still_scene(small_soup()), prompt_machine());
  played.tap(Button::step);
  played.answer(sim::UnboundedBoard{});
  played.answer(sim::GoTo{300});
  EXPECT_EQ(played.answer(sim::GoTo{279, From::here_backwards}).message, "Generation 21");
  EXPECT_FALSE(played.frame().board.world.board);
  back(played);
  EXPECT_TRUE(same_world(small_soup(), played.world()));
}

// Every cell moves right, so the period is 5. `sparse` sleeps through that on so narrow a board,
// but `auto` keeps to `simd`, which would need years.
TEST(Rewind, ReplaysWithSparseWhatSparseHasRun) {
  RuleTable as_west;
  for (std::size_t index = 0; index < as_west.size(); ++index) as_west[index] = (index & 32) != 0;
  World world{Board({5, 48}), Rule::from_table(as_west)};
  world.board.set(0, 0, true);
  Played played(still_scene(world), prompt_machine());
  played.answer(sim::EngineName{"sparse"});
  played.answer(sim::GoTo{std::uint64_t{5} << 38});
  played.answer(sim::EngineName{"simd"});
  played.answer(sim::GoTo{world.generation = std::uint64_t{5} << 36});
  EXPECT_TRUE(same_world(world, played.world()));
}

TEST(Timeline, KeepsToItsBudgetAndThenForgetsTheOldestEra) {
  const std::size_t budget = 3 * sim::History::bytes_of(Size{64, 48});
  sim::Timeline timeline([&] { return budget; }, [] {});
  auto era = std::make_shared<sim::Era>();
  World world = small_soup();
  for (int edit = 0; edit < 5; ++edit) {
    world.board.set_run(0, edit, 9);
    era = sim::era_after(era, world.generation);
    timeline.keep(era, world);
    const AnyWorld later = timeline.replay({era, world.generation + 100}, 1, [&](auto, auto) {
      EXPECT_LE(timeline.bytes(), budget);
      return true;
    });
    world = advanced(world, 100);
    EXPECT_TRUE(same_world(world, std::get<World>(later)));
  }
  EXPECT_EQ(sim::nearest_kept({era, 0}).generation, 220);
}

TEST(Timeline, ARowOfStepsBackReplaysLittle) {
  sim::Timeline timeline([] { return SIZE_MAX; }, [] {});
  const auto era = std::make_shared<sim::Era>();
  timeline.keep(era, small_soup());
  std::uint64_t replayed = 0;
  for (std::uint64_t goal = 20'000; goal > 19'700; --goal) {
    replayed += goal - std::prev(era->boards.upper_bound(goal))->first;
    timeline.keep(era, timeline.replay({era, goal}, 1, [](auto, auto) { return true; }));
  }
  EXPECT_LT(replayed, 20'000 + 300 * 20);
  EXPECT_LT(era->boards.size(), 50);
}

}  // namespace
}  // namespace life::test
