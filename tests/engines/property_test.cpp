// Every CPU engine against the reference, with each instruction set that this computer has.
#include "engines/property.hpp"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "engines/plane_history.hpp"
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

// One of each kernel, and each way for B0 to go: the background flashes, or it stays alive.
constexpr std::array rules_of_each_kind{
    "B3/S23",    "B368/S0248", "B017/S01",   "B0247/S1358",     "B245/S36H",      "B013/S24H",
    "B13/S024V", "B03/S14V",   "B3/S2-i34q", "B02ce3-k/S1e4ar", "B01c4-w/S2k5-j8"};

// The first size is joined into a ring on a torus, and the second ends within a byte.
TEST_P(InstructionSet, EachKindOfRuleAgreesWithReferenceAtEachKindOfEdge) {
  for (const char* rule : rules_of_each_kind) {
    for (const Size size : {Size{512, 19}, {131, 53}}) {
      for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
        const World start{make_soup(size, {}), parse_rule(rule).rule, edges, 1};
        World expected = start;
        advance(*make_reference_engine(), expected, 13);
        for (const std::string_view name : {"simd", "sparse"}) {
          World world = start;
          advance(*make_engine(name, 1), world, 13);
          EXPECT_TRUE(same_world(expected, world))
              << name << ", " << rule << " on " << to_string(size) << ", " << label_of(edges);
        }
      }
    }
  }
}

// With one entry set, a cell that is looked up in the wrong place cannot come out right by chance.
TEST_P(InstructionSet, EachEntryOfATableTakesEffect) {
  const Board soup = make_soup({256, 64}, {1, 128});
  const auto engine = make_engine("simd", 1);
  for (std::size_t entry = 0; entry < RuleTable().size(); ++entry) {
    World world{soup, Rule::from_table(RuleTable().set(entry))};
    World expected = world;
    advance(*make_reference_engine(), expected, 1);
    advance(*engine, world, 1);
    ASSERT_GT(expected.board.population(), 0);
    ASSERT_TRUE(same_world(expected, world)) << "entry " << entry;
  }
}

TEST_P(InstructionSet, SimdAgreesWithReference) {
  check("simd", 25, {512, 200});
  check("simd", 12, {4992, 16});
}

TEST_P(InstructionSet, SparseAgreesWithReference) {
  check("sparse", 40, {48, 48});
  check("sparse", 6, {1000, 300});
}

TEST_P(InstructionSet, HashLifeAgreesWithSparse) {
  const int first_seed = 1000 * std::countr_zero<std::uint64_t>(GetParam());
  const auto engine = make_engine("hashlife");
  for (int n = 0; n < 12 && !HasFailure(); ++n) check_plane_history(*engine, first_seed + n);
}

INSTANTIATE_TEST_SUITE_P(Engines, InstructionSet,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& entry) { return hwy::TargetName(entry.param); });

TEST(Engines, ReferenceKeepsTheSameInterface) {
  for (int seed = 0; seed < 20; ++seed)
    check_random_history(*make_reference_engine(), seed, {64, 64});
}

// Too large for the reference engine, but the two cut a board up in different ways.
TEST(Engines, AgreeOnBoardsOfManyPatchesAndJobs) {
  for (const Size size :
       {Size{5120, 700}, {10001, 531}, {max_board_side, 70}, {3, max_board_side}}) {
    const Board soup = make_soup(size, {});
    for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
      for (const char* rule : {"B3/S23", "B02ce3-k/S1e4ar"}) {
        World in_patches{soup, parse_rule(rule).rule, edges};
        World in_tiles = in_patches;
        advance(*make_engine("simd", 3), in_patches, 70);
        advance(*make_engine("sparse", 3), in_tiles, 70);
        EXPECT_TRUE(same_world(in_patches, in_tiles)) << rule << " on " << to_string(size);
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

    if (type.abilities.bounded) {
      World world{soup, parse_rule("B3/S2-i34q").rule};
      World expected = world;
      advance(*make_reference_engine(), expected, 5);
      advance(*engine, world, 5);
      EXPECT_TRUE(same_world(expected, world));
    }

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
  refusal("simd", UnboundedWorld{}, "the sparse engine can");
  refusal("reference", UnboundedWorld{}, "the sparse engine can");
  refusal("block", UnboundedWorld{}, "the sparse engine can");
  EXPECT_THAT([] { (void)make_engine("quicklife"); },
              ThrowsMessage<EngineError>(HasSubstr("simd")));
}

}  // namespace
}  // namespace life::test
