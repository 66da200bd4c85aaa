// Every CPU engine against the reference, with each instruction set that this computer has.
#include "engines/property.hpp"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "life/soup.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class InstructionSet : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  static void check(std::string_view name, int histories, Size tile) {
    const int first_seed = 1000 * std::countr_zero<std::uint64_t>(GetParam());
    for (const int threads : {1, 2, 7}) {
      SCOPED_TRACE(testing::Message() << name << " on " << threads << " threads");
      const auto engine = make_engine(name, threads);
      for (int n = 0; n < histories && !HasFailure(); ++n) {
        check_random_history(*engine, first_seed + 100 * threads + n, tile);
      }
    }
  }
};

TEST_P(InstructionSet, BlockAgreesWithReference) { check("block", 12, {64, 64}); }

TEST_P(InstructionSet, SimdAgreesWithReference) {
  check("simd", 25, {512, 200});
  check("simd", 12, {4992, 16});
}

TEST_P(InstructionSet, SparseAgreesWithReference) {
  check("sparse", 40, {48, 48});
  check("sparse", 6, {1000, 300});
}

INSTANTIATE_TEST_SUITE_P(Engines, InstructionSet,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& entry) { return hwy::TargetName(entry.param); });

TEST(Engines, ReferenceKeepsTheSameInterface) {
  for (int seed = 0; seed < 20; ++seed)
    check_random_history(*make_reference_engine(), seed, {64, 64});
}

// Too large for the reference engine, so `block` stands in for it.
TEST(Engines, AgreeOnBoardsOfManyPatchesAndJobs) {
  for (const Size size :
       {Size{5120, 700}, {10001, 531}, {max_board_side, 70}, {3, max_board_side}}) {
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      const World start{make_soup(size, {}), {}, edges};
      World expected = start;
      advance(*make_engine("block"), expected, 70);
      for (const std::string_view name : {"simd", "sparse"}) {
        World world = start;
        advance(*make_engine(name, 3), world, 70);
        EXPECT_TRUE(same_world(expected, world)) << name << " on " << to_string(size);
      }
    }
  }
}

// A row that promised too much would give wrong cells in place of a refusal.
TEST(Engines, EachHasTheNameAndAbilitiesOfItsRow) {
  const Board soup = make_soup({70, 50}, {});
  for (const EngineType& type : engine_types()) {
    SCOPED_TRACE(type.name);
#ifndef LIFE_TEST_GPU
    if (type.name == "gpu") continue;
#endif
    const auto engine = type.make(1);
    EXPECT_TRUE(engine->name() == type.name || type.name == automatic_engine);

    World world{soup, parse_rule(type.abilities.any_rule ? "B3/S2-i34q" : "B36/S23").rule};
    World expected = world;
    advance(*make_reference_engine(), expected, 5);
    advance(*engine, world, 5);
    EXPECT_TRUE(same_world(expected, world));

    if (!type.abilities.unbounded) continue;
    engine->load(UnboundedWorld{Plane(world_from_rle("bo$2bo$3o!", {3, 3}).board, {})});
    engine->advance(400);
    EXPECT_EQ(engine->live_box(), (Box{{100, 100}, {3, 3}}));
  }
}

TEST(Engines, ARefusalNamesAnEngineThatCanAndKeepsTheWorld) {
  const World glider = world_from_rle("bo$2bo$3o!", {9, 9});
  const auto refusal = [&](std::string_view name, const AnyWorld& world, const char* words) {
    const auto engine = make_engine(name);
    engine->load(glider);
    EXPECT_THAT([&] { engine->load(world); }, ThrowsMessage<EngineError>(HasSubstr(words)));
    EXPECT_TRUE(same_world(glider, std::get<World>(engine->save())));
  };
  const Rule isotropic = parse_rule("B3/S2-i34q").rule;
  refusal("simd", World{glider.board, isotropic}, "the block engine can");
  refusal("simd", UnboundedWorld{}, "the sparse engine can");
  refusal("reference", UnboundedWorld{}, "the sparse engine can");
  refusal("block", UnboundedWorld{{}, isotropic}, "the sparse engine can");
  EXPECT_THAT([] { (void)make_engine("hashlife"); }, ThrowsMessage<EngineError>(HasSubstr("simd")));
}

}  // namespace
}  // namespace life::test
