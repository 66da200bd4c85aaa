// The viewer with a software engine: switching it, the plane, and boards too large to undo.
#include "life_test.hpp"
#include "played.hpp"
#include "support/boards.hpp"
#include "viewer/clipboard.hpp"

namespace life::test {
namespace {

TEST(PlayerEngines, ASwitchKeepsTheWorld) {
  const World world = world_from_rle(glider_rle, {100, 60});
  Played played(still_scene(world), prompt_machine());
  for (const char* name : {"simd", "block", "reference", "sparse"}) {
    EXPECT_EQ(played.answer(sim::EngineName{name}).message, std::string("Engine: ") + name);
    played.tap(Button::step);
    EXPECT_TRUE(eventually([&] {
      played.world();
      return played.frame().engine == name;
    }));
  }
  EXPECT_TRUE(same_world(advanced(world, 4), played.world()));
}

TEST(PlayerEngines, TheKeyPassesOverAnEngineThatRefusesAndSaysWhy) {
  Played played(still_scene(world_from_rle(glider_rle, {100, 60})), prompt_machine());
  played.answer(sim::UnboundedBoard{});
  EXPECT_THAT(played.finish(sim::tasks::next_engine()).message,
              testing::MatchesRegex("Engine: sparse. Not simd .*unbounded board.*"));
}

TEST(PlayerEngines, RefusesABoardOrAnUndoThatTheEngineCannotRun) {
  Played played(still_scene(world_from_rle(glider_rle, {100, 60})), prompt_machine());
  played.answer(sim::UnboundedBoard{});
  played.answer(Overrides{Size{100, 60}, std::nullopt, std::nullopt});
  played.answer(sim::EngineName{"simd"});
  for (const sim::Reply& reply : {played.answer(sim::UnboundedBoard{}), played.undo()}) {
    EXPECT_EQ(reply.kind, sim::Reply::Kind::refused);
    EXPECT_THAT(reply.message, testing::HasSubstr("the sparse engine can"));
  }
  played.answer(sim::EngineName{"sparse"});
  played.undo();
  EXPECT_TRUE(eventually([&] { return !played.frame().board.world.board; }));
}

TEST(PlayerEngines, CellsKeepTheirPlaceOnThePlaneAndBack) {
  const World world =
      world_from_rle("#CXRLE Pos=-30,11 Gen=5\n" + std::string(glider_rle), {101, 61});
  Played played(still_scene(world), prompt_machine());
  EXPECT_THAT(played.answer(sim::UnboundedBoard{}).message, testing::EndsWith("on the plane"));
  played.click({5, 5});
  EXPECT_EQ(played.finish(sim::tasks::copy()).message, "Copied 6 cells as RLE");
  EXPECT_EQ(played.undo().message, "Undid the stroke");
  EXPECT_THAT(played.finish(sim::tasks::copy()).clipboard.value_or(""),
              testing::HasSubstr("Pos=-30,11"));
  played.answer(Overrides{Size{101, 61}, std::nullopt, std::nullopt});
  EXPECT_TRUE(same_world(world, played.world()));
}

TEST(PlayerEngines, KeepsNoCopyOfABoardOverTheLimitOfUndo) {
  Played played(still_scene({Board({65536, 32769})}), prompt_machine());
  played.click({5, 5});
  const sim::Reply reply = played.undo();
  EXPECT_EQ(reply.kind, sim::Reply::Kind::refused);
  EXPECT_THAT(reply.message, testing::HasSubstr("256 MiB"));
  EXPECT_THAT(played.finish(sim::tasks::select_all()).message, testing::HasSubstr("256 MiB"));
  EXPECT_THAT(played.answer(sim::GoTo{1}).message, testing::HasSubstr("256 MiB"));
}

}  // namespace
}  // namespace life::test
