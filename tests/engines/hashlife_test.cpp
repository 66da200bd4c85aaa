// The hashlife engine against `sparse` and bgolly, and at its limits.
#include "engines/hashlife/hashlife.hpp"

#include <gmock/gmock.h>

#include "engines/plane_history.hpp"
#include "life/files.hpp"
#include "life/soup.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

UnboundedWorld from_golly(const std::string& name) {
  return read_unbounded(read_pattern_file(golly_patterns / name)).world;
}

TEST(HashLife, AgreesWithSparse) {
  HashLifeEngine engine;
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) check_plane_history(engine, seed);
}

TEST(HashLife, AgreesWithSparseWhileItCollects) {
  int histories_with_collections = 0;
  for (int seed = 200; seed < 300 && !HasFailure(); ++seed) {
    HashLifeEngine engine(3 << 17);
    check_plane_history(engine, seed);
    histories_with_collections += engine.collections() > 0 ? 1 : 0;
  }
  EXPECT_GE(histories_with_collections, 10);
}

void expect_as_in_bgolly(const std::filesystem::path& file, int generations, std::size_t bytes,
                         int least_collections = 0) {
  SCOPED_TRACE(file);
  HashLifeEngine engine(bytes);
  engine.load(read_unbounded(read_pattern_file(file)).world);
  engine.advance(generations);
  const TempFolder folder;
  write_file(folder.path() / "expected.mc", bgolly_macrocell(file, generations));
  const Plane expected =
      read_unbounded(read_pattern_file(folder.path() / "expected.mc")).world.plane;
  EXPECT_EQ(engine.population(), expected.population());
  EXPECT_EQ(engine.live_box(), expected.live_box());
  EXPECT_TRUE(std::get<UnboundedWorld>(engine.save()).plane == expected);
  EXPECT_GE(engine.collections(), least_collections);
}

TEST(HashLife, RunsGollysPatternsAsBgollyDoes) {
  for (const char* name : {"HashLife/ruler.mc", "HashLife/logarithmic-width.mc",
                           "Life/Breeders/breeder.lif", "Life/Methuselahs/acorn.lif"}) {
    expect_as_in_bgolly(golly_patterns / name, 3 << 16, hashlife::Store::most_bytes);
  }
}

TEST(HashLife, RunsGollysPatternsAsBgollyDoesWhileItCollects) {
  expect_as_in_bgolly(golly_patterns / "HashLife/metapixel-galaxy.mc.gz", 3 << 10, 3 << 20, 2);
  expect_as_in_bgolly(golly_patterns / "HashLife/catacryst.mc", 3 << 14, 1 << 20, 2);
  expect_as_in_bgolly(golly_patterns / "Life/Methuselahs/rabbits.lif", 3 << 13, 1 << 18, 2);
}

TEST(LongHashLife, RunsAllOfGollysFolderAsBgollyDoes) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(golly_patterns / "HashLife")) {
    expect_as_in_bgolly(entry.path(), 3 << 13, 16 << 20);
    ++files;
  }
  EXPECT_GE(files, 20);
}

TEST(HashLife, AGliderCrossesThePlaneAndIsRefusedAtItsEnd) {
  const Board glider = world_from_rle("bo$2bo$3o!", {3, 3}).board;
  constexpr std::int64_t last_corner = max_plane_coordinate - 2;
  HashLifeEngine engine;
  engine.load(UnboundedWorld{{glider, {-max_plane_coordinate, -max_plane_coordinate}}});
  engine.advance(4 * static_cast<std::uint64_t>(last_corner + max_plane_coordinate));
  EXPECT_EQ(engine.live_box(), (Box{{last_corner, last_corner}, {3, 3}}));

  const AnyWorld before = engine.save();
  for (const std::uint64_t more : {std::uint64_t{4}, std::uint64_t{1} << 60}) {
    EXPECT_THAT([&] { engine.advance(more); }, ThrowsMessage<EngineError>(HasSubstr("too large")));
    EXPECT_TRUE(engine.save() == before);
  }
}

// It fills a square of half the generations' side, to half.
TEST(HashLife, CountsASpacefillerUntilItPasses64Bits) {
  HashLifeEngine engine;
  engine.load(from_golly("Life/Breeders/spacefiller.rle"));
  engine.advance(std::uint64_t{1} << 32);
  EXPECT_NEAR(engine.population() / 0x1p62, 1, 1e-6);

  // Off the tree's grid, and deep inside, where every other row is alive.
  constexpr std::int64_t side = 1 << 15;
  std::vector<std::uint32_t> counts(300 * 200);
  engine.count({{-1'234'567, -7'654'321}, {300, 200}, side}, counts);
  EXPECT_EQ(counts.front(), side * side / 2);
  EXPECT_EQ(counts.back(), side * side / 2);
  engine.count({{-1'234'567, -7'654'321}, {1, 1}, side << 10}, counts);
  EXPECT_EQ(counts.front(), UINT32_MAX);

  EXPECT_THAT([&] { engine.advance(std::uint64_t{1} << 33); },
              ThrowsMessage<EngineError>(HasSubstr("population does not fit")));
  EXPECT_EQ(engine.info().generation, std::uint64_t{1} << 32);
}

TEST(HashLife, RefusesWhatItsMemoryCannotHoldAndKeepsTheWorld) {
  HashLifeEngine engine(1 << 17);
  const UnboundedWorld seeds{{make_soup({40, 40}, {}), {}}, parse_rule("B2/S").rule};
  engine.load(seeds);
  const auto too_large = ThrowsMessage<EngineError>(HasSubstr("too large"));
  EXPECT_THAT(
      [&] {
        engine.load(UnboundedWorld{{make_soup({2000, 2000}, {}), {}}, seeds.rule});
      },
      too_large);
  EXPECT_TRUE(engine.save() == AnyWorld(seeds));

  EXPECT_THAT([&] { engine.advance(2000); }, too_large);
  const auto sparse = make_engine("sparse", 1);
  sparse->load(seeds);
  sparse->advance(engine.info().generation);
  EXPECT_GT(engine.info().generation, 100);
  EXPECT_TRUE(engine.save() == sparse->save());
}

TEST(HashLife, RefusesBoardsAndStrips) {
  HashLifeEngine engine;
  EXPECT_THAT(
      [&] {
        engine.load(World{Board({9, 9})});
      },
      ThrowsMessage<EngineError>(HasSubstr("a bounded board; the simd engine can")));
  EXPECT_THAT(
      [&] {
        engine.load(UnboundedWorld{.plane = {}, .strip = {Edges::torus, {0, 68}}});
      },
      ThrowsMessage<EngineError>(HasSubstr("the strip :T0,68; the sparse engine can")));
}

TEST(HashLife, ALeapThatIsOutOfTimeIsBrokenOffAndTakenUpAgain) {
  const UnboundedWorld soup{{make_soup({1500, 1500}, {}), {}}};
  HashLifeEngine engine;
  engine.load(soup);
  EXPECT_EQ(engine.advance_for(64, Seconds(0)), 0);
  EXPECT_TRUE(engine.save() == AnyWorld(soup));
  for (std::uint64_t left = 64; left > 0;) left -= engine.advance_for(left, Seconds(0)).value();

  const auto sparse = make_engine("sparse", 1);
  sparse->load(soup);
  sparse->advance(64);
  EXPECT_TRUE(engine.save() == sparse->save());
}

}  // namespace
}  // namespace life::test
