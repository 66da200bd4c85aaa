// docs/spec/formats.md, "On the plane".
#include "files/samples.hpp"

namespace life::test {
namespace {

Cause unbounded_fault(std::string_view text) {
  return refusal_of([&] { return read_unbounded(rle(text)); }).cause;
}

TEST(Unbounded, AFileWithNoPositionStartsAtTheOrigin) {
  EXPECT_EQ(unbounded_cells("x = 3, y = 3\nbo$2bo$3o!"), glider_cells);
  EXPECT_EQ(unbounded_cells(".O\n..O\nOOO"), glider_cells);
}

TEST(Unbounded, ReachesBothEndsOfThePlane) {
  const std::string text = "#CXRLE Pos=-1000000000,-7 Gen=5\nx = 1, y = 1\no1999999999bo!";
  EXPECT_EQ(unbounded_cells(text), (Cells{{-1'000'000'000, -7}, {1'000'000'000, -7}}));
  EXPECT_EQ(read_unbounded(rle(text)).world.generation, 5);
  EXPECT_EQ(unbounded_fault("o2000000000bo!"), Cause::too_large);
  EXPECT_EQ(unbounded_fault("#Life 1.06\n0 0\n0 2000000001"), Cause::too_large);
}

TEST(Unbounded, CellsPastItsEndAreCentredWithANote) {
  const UnboundedReading reading = read_unbounded(rle("#CXRLE Pos=999999999,0\n3o!"));
  EXPECT_EQ(cells_of(reading.world.plane), (Cells{{-1, 0}, {0, 0}, {1, 0}}));
  EXPECT_EQ(reading.notes.size(), 1);
}

TEST(Unbounded, LongRunsCountTowardsTheUnpackedBound) {
  EXPECT_EQ(summarise_pattern(rle("536870912o!"), {}, Space::plane).population, 1U << 29);
  EXPECT_EQ(unbounded_fault("536880912o!"), Cause::too_large);
}

TEST(Unbounded, AnyGridIsSetAsideWithANote) {
  for (const std::string grid : {"T2,2", "K8*,9"}) {
    const UnboundedReading reading = read_unbounded(rle("#r B3/S23:" + grid + "\n5o!"));
    EXPECT_EQ(reading.world.plane.population(), 5);
    EXPECT_NE(reading.notes.at(0).find(grid), std::string::npos);
  }
}

}  // namespace
}  // namespace life::test
