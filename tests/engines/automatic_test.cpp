// The choice of an engine.
#include <gtest/gtest.h>

#include "engines/property.hpp"
#include "life/engine.hpp"
#include "life/soup.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

TEST(AutomaticEngine, ChoosesByRuleBoardAndCells) {
  const auto engine = make_automatic_engine();
  const auto choice_for = [&](AnyWorld world) {
    engine->load(std::move(world));
    return engine->name();
  };
  const Board glider = world_from_rle("x=3,y=3\nbo$2bo$3o!").board;
  EXPECT_EQ(choice_for(World{make_soup(default_board_size, {})}), "simd");
  EXPECT_EQ(choice_for(World{glider}), "sparse");
  EXPECT_EQ(choice_for(World{glider, parse_rule("B03/S23").rule}), "sparse");
  EXPECT_EQ(choice_for(World{glider, parse_rule("B3/S2-i34q").rule}), "sparse");
  EXPECT_EQ(choice_for(World{make_soup(glider.size(), {}), parse_rule("B3/S2-i34q").rule}), "simd");
  EXPECT_EQ(choice_for(UnboundedWorld{}), "sparse");
  EXPECT_EQ(choice_for(UnboundedWorld{{}, parse_rule("B3/S2-i34q").rule}), "sparse");
}

void expect_change(const World& start, std::string_view from, std::string_view to) {
  const auto engine = make_automatic_engine();
  engine->load(start);
  EXPECT_EQ(engine->name(), from);
  engine->advance(1501);
  EXPECT_EQ(engine->name(), to);
  World expected = start;
  advance(*make_engine("simd"), expected, 1501);
  EXPECT_TRUE(same_world(expected, std::get<World>(engine->save())));
}

TEST(AutomaticEngine, GoesSparseWhenASoupSettles) {
  expect_change({make_soup({700, 500}, {}), parse_rule("B3/S12345").rule}, "simd", "sparse");
  expect_change({make_soup({700, 500}, {}), parse_rule("B2n3/S23-q").rule}, "simd", "sparse");
}

TEST(AutomaticEngine, GoesDenseWhenASeedExplodes) {
  expect_change(world_from_rle("x=5,y=3,rule=B2/S\n2o2bo$3bo$obo!", {700, 500}), "sparse", "simd");
  expect_change(world_from_rle("x=5,y=3,rule=B2-k/S\n2o2bo$3bo$obo!", {700, 500}), "sparse",
                "simd");
}

TEST(AutomaticEngine, AgreesWithReference) {
  const auto engine = make_automatic_engine();
  for (int seed = 0; seed < 40; ++seed) check_random_history(*engine, seed, {256, 200});
}

}  // namespace
}  // namespace life::test
