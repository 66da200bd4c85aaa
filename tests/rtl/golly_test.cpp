// Full-size cores against bgolly, and against what is known of Life.
#include <gtest/gtest.h>

#include "life/engine.hpp"
#include "life/soup.hpp"
#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/engines.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

std::unique_ptr<sim::Machine> start_core(const sim::Start& start) {
  auto machine = sim::make_rtl_machine({});
  machine->start(start, {});
  return machine;
}

std::unique_ptr<sim::Machine> start_core(const std::string& rle) {
  return start_core({world_from_rle(rle), PatternFile{FileKind::rle, rle}, {}});
}

using RuleAndEdges = std::tuple<std::string, Edges>;

class WholeBoardSoup : public testing::TestWithParam<RuleAndEdges> {};

TEST_P(WholeBoardSoup, EqualsBgollyAndTheReferenceEngine) {
  constexpr int generations = 16 + 4 + 1;  // every tap
  const auto& [rule, edges] = GetParam();
  const Soup soup{42, 100};
  World world{make_soup(default_board_size, soup), parse_rule(rule).rule, edges};
  const auto core = start_core({world, {}, soup});
  core->advance(generations);

  const Board expected = bgolly_advance(world, generations);
  EXPECT_TRUE(same_board(expected, core->save().board));
  advance(*make_reference_engine(), world, generations);
  EXPECT_TRUE(same_board(expected, world.board));
}

std::string name_of_soup(const testing::TestParamInfo<RuleAndEdges>& test) {
  std::string name = std::get<0>(test.param);
  name[name.find('/')] = '_';
  return name + (std::get<1>(test.param) == Edges::torus ? "_torus" : "_dead");
}

INSTANTIATE_TEST_SUITE_P(, WholeBoardSoup,
                         testing::Values(RuleAndEdges{"B3/S23", Edges::torus},
                                         RuleAndEdges{"B3/S23", Edges::dead},
                                         RuleAndEdges{"B3678/S34678", Edges::torus},
                                         RuleAndEdges{"B013568/S01", Edges::dead}),
                         name_of_soup);
INSTANTIATE_TEST_SUITE_P(Long, WholeBoardSoup,
                         testing::Combine(testing::Values("B36/S23", "B1357/S1357", "B0123/S0128"),
                                          testing::Values(Edges::torus, Edges::dead)),
                         name_of_soup);

TEST(FastestCore, EqualsBgollyAndTheModel) {
  constexpr int generations = 43 + 16 + 4 + 1;  // every tap
  CheckedCore core(make_core("fastest", options_for()));
  core.reseed();
  const World soup = core.model().world();
  core.run_to(generations);
  EXPECT_TRUE(same_board(bgolly_advance(soup, generations), core.save().board));

  core.send({edges_command(Edges::open), {Op::fast_forward, 1}, {Op::play}});
  core.frame();
  core.send({{Op::pause}});
  EXPECT_EQ(core.frame().status.generation, generations + 160 * 43);
}

class PatternOnTheCore : public RealPatternTest {};

TEST_P(PatternOnTheCore, LoadsAndRunsAsInBgolly) {
  constexpr int generations = 53;
  const RealPattern& pattern = GetParam();
  const PatternFile file = read_pattern_file(pattern.path);
  Overrides overrides{default_board_size, {}, {}};
  if (pattern.is_mem()) overrides.rule = parse_rule(pattern.rule).rule;
  const World world = read_pattern(file, overrides).world;

  const auto core = start_core({world, file, {}});
  EXPECT_EQ(core->status().population, pattern.population);
  EXPECT_EQ(to_string(core->status().rule), pattern.rule);
  core->advance(generations);
  EXPECT_TRUE(same_board(bgolly_advance(world, generations), core->save().board));
}

// Every third is for `make test`, and the others are for `make test-long`. Without the shared
// folder, Golly's own patterns take its place.
std::vector<RealPattern> patterns_for_the_core(bool long_run) {
  std::vector<RealPattern> patterns;
  int seen = 0;
  for (const RealPattern& pattern : real_patterns_for_default_core()) {
    if (pattern.shared != shared_patterns_present()) continue;
    if ((seen++ % 3 != 0) == long_run) patterns.push_back(pattern);
  }
  return patterns;
}

INSTANTIATE_TEST_SUITE_P(, PatternOnTheCore, testing::ValuesIn(patterns_for_the_core(false)),
                         NameOfFile());
INSTANTIATE_TEST_SUITE_P(Long, PatternOnTheCore, testing::ValuesIn(patterns_for_the_core(true)),
                         NameOfFile());

TEST(KnownOnTheCore, TheRPentominoHas116CellsAtGeneration1103) {
  const auto core = start_core("x = 3, y = 3\nb2o$2o$bo!");
  core->advance(1103);
  EXPECT_EQ(core->status().population, 116U);
}

TEST(KnownOnTheCore, DiehardIsGoneAtGeneration130) {
  const auto core = start_core("x = 8, y = 3\n6bo$2o$bo3b3o!");
  core->advance(129);
  EXPECT_GT(core->status().population, 0U);
  core->advance(1);
  EXPECT_EQ(core->status().population, 0U);
}

TEST(KnownOnTheCore, TheGosperGunAddsAGliderEvery30Generations) {
  const auto core = start_core(
      "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
      "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");
  const std::vector<Point> gun = live_cells(core->save().board);
  core->advance(30);
  EXPECT_EQ(core->status().population, 36U + 5U);
  core->advance(30);
  std::vector<Point> cells = live_cells(core->save().board);
  ASSERT_EQ(cells.size(), 36U + 10U);
  cells.resize(gun.size());  // the gliders are below the gun
  EXPECT_EQ(cells, gun);
}

// With the edges that the loader gives a file that names no grid.
TEST(LongKnownOnTheCore, AGunAndAnAcornEqualThePlaneAwayFromTheEdges) {
  constexpr int generations = 10'000;
  constexpr int rim = 16;
  const Box inside{{rim, rim}, {2200 - 2 * rim, 1125 - 2 * rim}};
  for (const char* name : {"Life/Guns/gun-p165mwss.rle", "Life/Methuselahs/acorn.lif"}) {
    const PatternFile file = read_pattern_file(golly_patterns / name);
    const World world = read_pattern(file).world;
    const auto core = start_core({world, file, {}});
    ASSERT_EQ(core->status().edges, Edges::open);
    core->advance(generations);

    const auto plane = make_engine("sparse");
    plane->load(UnboundedWorld{Plane(world.board, {})});
    plane->advance(generations);
    ASSERT_GT(plane->live_box().size.width, 2200) << "its ships must have met the edge";
    EXPECT_TRUE(same_board(plane->read(inside), Plane(core->save().board, {}).cut(inside))) << name;
  }
}

TEST(LongKnownOnTheCore, AHalfFullSoupSettlesToTheAshDensity) {
  const auto core = start_core({World{Board(default_board_size)}, {}, Soup{1, 128}});
  core->advance(10'000);
  EXPECT_NEAR(static_cast<double>(core->status().population) / (2200 * 1125), 0.029, 0.001);
}

TEST(LongSoak, TheCoreKeepsUpWithSimdFor100000Generations) {
  const Soup soup{7, 90};
  World world{make_soup(default_board_size, soup)};
  const auto core = start_core({world, {}, soup});
  // Odd stretches, so that every tap is used.
  for (const int generations : {997, 9'003, 29'989, 60'011}) {
    core->advance(generations);
    advance(*make_engine("simd"), world, generations);
    ASSERT_TRUE(same_world(world, core->save()));
  }
  EXPECT_EQ(world.generation, 100'000U);
}

}  // namespace
}  // namespace life::test
