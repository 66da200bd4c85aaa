// The frame comparison in a four-state simulator, with no X on any output after a reset.
#include <gtest/gtest.h>

#include "netlist/icarus_core.hpp"
#include "netlist/tour.hpp"

namespace life::test {
namespace {

constexpr Raster tiny_raster{{4, 6, 8, 48}, {3, 2, 22, 40}};

TEST(Icarus, TheCoreAgreesWithTheModel) {
  take_the_tour(CheckedCore(make_icarus_core({{40, 24}, 10, 5, tiny_raster, 2})));
}

TEST(Icarus, TheXlCoreAgreesWithTheModel) {
  take_the_tour(CheckedCore(make_icarus_core({{64, 9}, 64, 3, tiny_raster, 2, /*xl=*/true})));
}

}  // namespace
}  // namespace life::test
