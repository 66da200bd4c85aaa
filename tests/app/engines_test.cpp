// --engine, --board unbounded and the far zooms, through the real program.
#include <sys/resource.h>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using Engines = LifeTest;

TEST_F(Engines, GiveTheSameBoardAndTheirNames) {
  const World expected = advanced({make_soup({203, 77}, {4, 128})}, 150);
  for (const std::string engine : {"reference", "block", "simd", "sparse"}) {
    Json result =
        json("run --soup 4 --board 203x77 --gens 150 --threads 2 --out a.rle --engine " + engine);
    EXPECT_EQ(result["engine"], '"' + engine + '"');
    EXPECT_TRUE(same_world(expected, read_world("a.rle"))) << engine;
  }
}

TEST_F(Engines, TheDefaultSuitsThePatternAndIsNamed) {
  const std::string job = " --soup 1 --board 64x64 --rule B2/S34H ";
  EXPECT_THAT(succeed("run" + job + "--gens 1").out, testing::HasSubstr("with simd"));
  EXPECT_EQ(json("record" + job + "--frames 1 --out frames")["engine"], R"("simd")");
}

TEST_F(Engines, AGliderFliesOnAcrossThePlane) {
  write("g.rle", "#CXRLE Pos=0,0\n" + std::string(glider_rle));
  Json result = json("run g.rle --board unbounded --gens 300000 --out far.rle");
  EXPECT_EQ(result["board"], R"("unbounded")");
  const UnboundedWorld far = read_unbounded(read_pattern_file(path("far.rle"))).world;
  EXPECT_EQ(far.plane.live_box(), (Box{{75'000, 75'000}, {3, 3}}));
  EXPECT_EQ(far.generation, 300'000);
}

TEST_F(Engines, ASoupOnThePlaneIsThatOfTheDefaultBoard) {
  succeed("run --soup 3 --density 1% --gens 0 --out board.lif");
  succeed("run --soup 3 --density 1% --gens 0 --out plane.lif --board unbounded");
  EXPECT_TRUE(read_file(path("board.lif")) == read_file(path("plane.lif")));
}

TEST_F(Engines, RunWritesEveryFormat) {
  write("g.rle", glider_rle);
  const auto shape = shape_of(world_from_rle(glider_rle).board);
  for (const std::string name : {"a.rle", "a.lif", "a.cells", "a.mem", "a.png"}) {
    succeed("run g.rle --gens 4 --out " + name);
    EXPECT_EQ(shape_of(read_world(name).board), shape) << name;
  }
}

// Allocation fails at the limit, whatever else the computer is doing.
Outcome run_within(int tenths_of_a_board, const Words& words, const std::filesystem::path& folder) {
  return Process(words, folder,
                 [&] {
                   constexpr rlim_t board_bytes = 32768 * 32768 / 8;
                   const rlimit room{board_bytes * tenths_of_a_board / 10,
                                     board_bytes * tenths_of_a_board / 10};
                   ::setrlimit(RLIMIT_DATA, &room);
                 })
      .wait();
}

TEST_F(Engines, RunHoldsNoBoardButTheEnginesTwo) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "the sanitizer's own memory counts towards the limit";
#endif
  const Words words =
      command("run --board 32768x32768 --density 0 --engine simd --threads 1 --gens 1 --out a.rle");
  const Outcome enough = run_within(29, words, path());
  EXPECT_EQ(enough.status, 0) << enough.err;

  const Outcome too_little = run_within(15, words, path());
  EXPECT_EQ(too_little.status, 2);
  EXPECT_THAT(too_little.err, testing::MatchesRegex("life: out of memory[^\n]*\n"));
}

TEST_F(Engines, RecordIsExactAtAFarZoomOnThePlane) {
  write("g.rle", "#CXRLE Pos=0,0\n" + std::string(glider_rle));
  succeed(
      "record g.rle --board unbounded --plain --zoom 1/8 --view -80,-16 --speed 3200 --frames 3 "
      "--out frames");
  for (const int frame : {0, 2}) {
    Picture expected = black_picture({1920, 1080});
    expected.pixels[1920 * (2 + 100 * frame) + 10 + 100 * frame] = 0xFFFFFF;
    EXPECT_TRUE(read_frame("frames", frame) == expected) << frame;
  }
}

}  // namespace
}  // namespace life::test
