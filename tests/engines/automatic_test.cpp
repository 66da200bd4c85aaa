// The choice of an engine.
#include <gtest/gtest.h>

#include "engines/plane_history.hpp"
#include "engines/property.hpp"
#include "life/engine.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "support/boards.hpp"
#include "support/patterns.hpp"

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

// A step of another length wakes every tile, which says nothing about the pattern.
TEST(AutomaticEngine, StaysSparseOnASettledBoardWhateverTheLengthOfACall) {
  for (const char* rule : {"B3/S12345", "B2/S34H"}) {
    for (const int generations : {256, 289, 304, 1021}) {
      const auto engine = make_automatic_engine(1);
      engine->load(World{make_soup({200, 200}, {1, 128}), parse_rule(rule).rule});
      engine->advance(1440);
      for (int call = 0; call < 20; ++call) {
        ASSERT_EQ(engine->name(), "sparse") << rule << ", call " << call << " of " << generations;
        engine->advance(generations);
      }
    }
  }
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

TEST(AutomaticEngine, AgreesWithSparseOnThePlane) {
  const auto engine = make_automatic_engine();
  for (int seed = 0; seed < 40; ++seed) {
    check_plane_history(*engine, seed);
    if (seed % 4 == 0) check_random_history(*engine, seed, {64, 64});
  }
}

TEST(AutomaticEngine, LeapsWithABreederAndThenCannotUnpackIt) {
  const UnboundedWorld breeder =
      read_unbounded(read_pattern_file(golly_patterns / "Life/Breeders/breeder.lif")).world;
  const auto engine = make_automatic_engine();
  engine->load(breeder);
  EXPECT_EQ(engine->name(), "sparse");
  engine->advance(1'000'000);
  EXPECT_EQ(engine->name(), "hashlife");
  EXPECT_EQ(engine->population(), 1'302'934'279);  // by bgolly

  engine->load(engine->save());
  for (int generation = 0; generation < 20; ++generation) engine->advance(1);
  EXPECT_EQ(engine->name(), "hashlife");
}

TEST(AutomaticEngine, ComesBackToSparseFromChaosWithTheSameCells) {
  // Its parts are all alike, so it begins in hashlife, and they soon differ.
  Board board({640, 640});
  const Board part = make_soup({8, 8}, {});
  for (const auto [x, y] : live_cells(part)) {
    for (int i = 0; i < 40 * 40; ++i) board.set(i % 40 * 16 + x, i / 40 * 16 + y, true);
  }
  const UnboundedWorld world{{board, {}}, parse_rule("B34/S34").rule};
  const auto engine = make_automatic_engine(1);
  engine->load(world);
  EXPECT_EQ(engine->name(), "hashlife");
  while (engine->name() == "hashlife" && engine->info().generation < 20'000) engine->advance(96);
  EXPECT_EQ(engine->name(), "sparse");
  engine->advance(200);

  const auto sparse = make_engine("sparse", 1);
  sparse->load(world);
  sparse->advance(engine->info().generation);
  EXPECT_TRUE(engine->save() == sparse->save());
}

}  // namespace
}  // namespace life::test
