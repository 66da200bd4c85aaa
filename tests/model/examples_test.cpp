// The patterns in examples/ do what their comments say.
#include <gtest/gtest.h>

#include "life/engine.hpp"
#include "support/boards.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

World example(const std::string& name, int generations = 0) {
  const PatternFile file =
      read_pattern_file(std::filesystem::path(LIFE_EXAMPLES_DIR) / (name + ".rle"));
  World world = read_pattern(file, {Size{800, 200}, {}, {}}).world;
  advance(*make_reference_engine(), world, generations);
  return world;
}

TEST(Examples, ShipsAndOscillatorsReturnToTheirShape) {
  struct Cycle {
    const char* name;
    int period;
    Point move;
  };
  for (const auto& [name, period, move] :
       {Cycle{"glider", 4, {1, 1}}, Cycle{"lightweight-spaceship", 4, {-2, 0}},
        Cycle{"copperhead", 10, {0, -1}}, Cycle{"pulsar", 3, {}},
        Cycle{"pentadecathlon", 15, {}}}) {
    const std::vector<Point> start = live_cells(example(name).board);
    EXPECT_EQ(live_cells(example(name, period).board, move), start) << name;
    EXPECT_NE(live_cells(example(name, 1).board), start) << name;
  }
}

TEST(Examples, TheOthersReachTheirKnownPopulations) {
  struct Count {
    const char* name;
    int generation;
    std::uint64_t population;
  };
  for (const auto& [name, generation, population] :
       {Count{"gosper-gun", 60, 36 + 2 * 5}, Count{"simkin-gun", 240, 36 + 2 * 5},
        Count{"replicator", 12, 24}, Count{"diehard", 130, 0}, Count{"r-pentomino", 1103, 116},
        Count{"acorn", 100, 76}, Count{"puffer-train", 300, 483}}) {
    EXPECT_EQ(example(name, generation).board.population(), population) << name;
  }
}

}  // namespace
}  // namespace life::test
