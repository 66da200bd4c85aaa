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
  constexpr std::int64_t end = max_plane_coordinate;
  const std::string text = "#CXRLE Pos=-2000000000000000000,1999999999999999999\n2o$bo!";
  EXPECT_EQ(unbounded_cells(text), (Cells{{-end, end - 1}, {1 - end, end - 1}, {1 - end, end}}));
  const UnboundedWorld corners{Plane({{end, -end, 1}, {-end, end, 1}})};
  for (const Format format : {Format::life106, Format::macrocell}) {
    EXPECT_TRUE(read_unbounded(rle(written(format, corners))).world == corners);
  }
}

TEST(Unbounded, CellsPastItsEndAreRefused) {
  for (const std::string number : {"2000000000000000001", "-2000000000000000001",
                                   "9223372036854775808", "18446744073709551617"}) {
    EXPECT_EQ(unbounded_fault("#CXRLE Pos=0," + number + "\no!"), Cause::too_large) << number;
    EXPECT_EQ(unbounded_fault("#Life 1.06\n" + number + " 0"), Cause::too_large) << number;
    EXPECT_EQ(unbounded_fault("#Life 1.05\n#P 0 " + number + "\n*"), Cause::too_large) << number;
  }
  EXPECT_EQ(unbounded_fault("#CXRLE Pos=1999999999999999999,0\n3o!"), Cause::too_large);
}

TEST(Unbounded, AnRleCountStaysBelow32Bits) {
  constexpr std::int64_t gap = std::int64_t{1} << 33;
  const UnboundedWorld world{Plane({{0, 0, 1}, {gap, gap, 1}})};
  const std::string text = written(Format::rle, world);
  EXPECT_TRUE(text.ends_with("\no4294967295$4294967295$2$4294967295b4294967295b2bo!\n")) << text;
  EXPECT_TRUE(read_unbounded(rle(text)).world == world);

  const UnboundedWorld wider{Plane({{0, 0, 1}, {gap << 20, 0, 1}})};
  EXPECT_TRUE(refusal_of([&] { return written(Format::rle, wider); }).says(".mc holds it"));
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
