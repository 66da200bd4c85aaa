// How a long run is cut into slices.
#include "life/core/pace.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace life::test {
namespace {

using Slices = std::vector<std::uint64_t>;

Slices slices_of(std::string_view name, std::uint64_t generations, Pace::Seconds time) {
  const std::unique_ptr<Engine> engine = make_engine(name, 1);
  engine->load(World{Board({8, 8})});
  Pace pace;
  Slices slices;
  while (engine->info().generation < generations) {
    slices.push_back(pace.run_slice(*engine, generations - engine->info().generation, time));
  }
  return slices;
}

constexpr Pace::Seconds no_time{1e-12};
constexpr Pace::Seconds ample_time{1e9};

TEST(Pace, NeverCutsAPassShort) {
  EXPECT_EQ(slices_of("simd", 200, no_time), (Slices{64, 64, 64, 8}));
  EXPECT_EQ(slices_of("sparse", 63, no_time), (Slices{63}));
}

TEST(Pace, GrowsByWholePasses) {
  EXPECT_EQ(slices_of("simd", 2000, ample_time), (Slices{64, 256, 1024, 640, 16}));
}

TEST(Pace, TakesSingleGenerationsFromAnEngineWithNoPasses) {
  EXPECT_EQ(slices_of("reference", 3, no_time), (Slices{1, 1, 1}));
}

}  // namespace
}  // namespace life::test
