// What only the sparse engine does: sleeping tiles, and a board without edges.
#include "engines/sparse.hpp"

#include <gmock/gmock.h>

#include "life/plane_edits.hpp"
#include "life/soup.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"

namespace life::test {
namespace {

Plane plane_of(std::string_view rle, Point corner = {}) {
  return {world_from_rle(rle, {64, 64}).board, corner};
}

Plane plane_in(const Engine& engine) { return std::get<UnboundedWorld>(engine.save()).plane; }

constexpr std::string_view glider = "bo$2bo$3o!";

TEST(Sparse, StillLifesAndBlinkersSleepAtAnySpeed) {
  for (const int speed : {1, 3, 12, 64}) {
    SparseEngine engine(1);
    engine.load(UnboundedWorld{plane_of("2o$2o8$3o!", {46, 40})});
    for (int frame = 0; frame < 4; ++frame) engine.advance(speed);
    EXPECT_EQ(engine.tiles().tiles_awake(), 0) << "at speed " << speed;
    EXPECT_EQ(engine.population(), 7);
  }
}

TEST(Sparse, PeriodsThreeAndSixSleepUnderARuleThatIsNotBS) {
  World expected{make_soup({200, 200}, {1, 128}), parse_rule("B2/S34H").rule};
  SparseEngine engine(1);
  engine.load(expected);
  engine.advance(600);
  EXPECT_EQ(engine.tiles().tiles_awake(), 0);
  engine.advance(257);
  advance(*make_reference_engine(), expected, 857);
  EXPECT_TRUE(same_world(expected, std::get<World>(engine.save())));

  const Board settled = expected.board;
  advance(*make_reference_engine(), expected, 16);
  EXPECT_FALSE(expected.board == settled) << "steps of eight would have let it sleep too";
}

TEST(Sparse, ASleepingBoardTakesNoTimeAndKeepsItsPhase) {
  for (const std::uint64_t extra : {0, 1, 8, 9, 16}) {
    SparseEngine engine(1);
    engine.load(UnboundedWorld{plane_of("$3o!")});
    engine.advance(1'000'000'000'000 + extra);
    EXPECT_EQ(plane_in(engine), plane_of(extra % 2 == 0 ? "$3o!" : "bo$bo$bo!")) << extra;
    EXPECT_EQ(engine.info().generation, 1'000'000'000'000 + extra);
  }
}

// Its period of 16 shows in which of the two copies a skipped run ends.
TEST(Sparse, ASkippedRunEndsInTheRightCopy) {
  const World start = world_from_rle(glider, {8, 8});
  for (int generations = 200; generations < 232; ++generations) {
    World expected{start.board, parse_rule("B1357/S02468").rule};
    World actual = expected;
    advance(*make_reference_engine(), expected, generations);
    advance(*make_engine("sparse"), actual, generations);
    EXPECT_TRUE(same_world(expected, actual));
  }
}

TEST(Sparse, AGliderFreesTheTilesThatItLeaves) {
  SparseEngine engine(1);
  engine.load(UnboundedWorld{plane_of(glider, {-500, -700})});
  engine.advance(1'000'000);
  EXPECT_EQ(plane_in(engine), plane_of(glider, {249'500, 249'300}));
  EXPECT_LT(engine.tiles().tiles_in_use(), 30);
}

TEST(Sparse, SaysSoWhenAPatternLeavesThePlane) {
  SparseEngine engine(1);
  engine.load(UnboundedWorld{plane_of(glider, {max_plane_coordinate - 64, 0})});
  EXPECT_THAT([&] { engine.advance(4000); },
              testing::ThrowsMessage<EngineError>(testing::HasSubstr("too large")));
}

TEST(Sparse, RunsAsWellAtTheEndsOfThePlane) {
  constexpr std::int64_t far = max_plane_coordinate - 46;
  const auto gliders = [&](std::int64_t gone) {
    return united(plane_of(glider, {far + gone, far + gone}),
                  plane_of(glider, {gone - far, gone - far}));
  };
  SparseEngine engine(1);
  engine.load(UnboundedWorld{gliders(0)});
  engine.advance(100);
  EXPECT_EQ(plane_in(engine), gliders(25));
  EXPECT_EQ(engine.live_box(), gliders(25).live_box());
  EXPECT_THROW(engine.advance(16), EngineError);
}

// Long enough for most tiles to fall asleep, and for gliders and the pen to wake them again.
TEST(Sparse, UnboundedHistoriesEqualALargeBoard) {
  constexpr Size board{1024, 1024};
  for (int seed = 0; seed < 30; ++seed) {
    Dice dice(seed);
    const Point corner{dice.between(-600, -400), dice.between(-600, -400)};
    const Plane soup(make_soup({40, 40}, {static_cast<std::uint32_t>(seed)}), {490, 490});
    World expected{soup.cut({{}, board}), parse_rule(dice.pick({"B3/S23", "B36/S23"})).rule};
    SparseEngine engine(2);
    engine.load(UnboundedWorld{{expected.board, corner}, expected.rule});

    const int speed = dice.pick({1, 2, 7, 8, 40});
    const auto simd = make_engine("simd", 1);
    while (expected.generation < 800) {
      for (int frame = 0; frame < 80 / speed; ++frame) engine.advance(speed);
      advance(*simd, expected, 80 / speed * speed);
      const bool alive = dice.one_in(2);
      const Point spot{dice.between(440, 560), dice.between(440, 560)};
      for (int i = 0; i < (alive ? 12 : 200); ++i) {
        const Point cell{spot.x + dice.between(0, alive ? 4 : 20), spot.y + dice.between(0, 4)};
        expected.board.set(cell.x, cell.y, alive);
        engine.set_cells({{{cell.x + corner.x, cell.y + corner.y}}}, alive);
      }
      ASSERT_TRUE(plane_in(engine) == Plane(expected.board, corner))
          << "seed " << seed << ", generation " << expected.generation;
    }
    EXPECT_TRUE(same_board(expected.board, engine.read({corner, board})));
  }
}

}  // namespace
}  // namespace life::test
