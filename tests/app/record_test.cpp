// life record with a software engine, and life view where there is no display.
#include <csignal>
#include <cstdlib>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Record : public LifeTest {
 protected:
  void expect_generations(const std::string& speed, const std::vector<int>& generations) {
    succeed("record --board 200x120 --edges dead --plain --out frames --speed " + speed +
            " --frames " + std::to_string(generations.size()));
    const World soup{make_soup({200, 120}, {}), {}, Edges::dead};
    for (std::size_t k = 0; k < generations.size(); ++k) {
      EXPECT_TRUE(shows(read_frame("frames", k), advanced(soup, generations[k]), {}, true))
          << "frame " << k << " at speed " << speed;
    }
  }
};

TEST_F(Record, MakesTheFolderAndNumbersTheFrames) {
  Json result = json("record --no-status-line --no-trails --frames 3 --out a/b");
  EXPECT_THAT(files_in("a/b"), ElementsAre("frame-0000.png", "frame-0001.png", "frame-0002.png"));
  EXPECT_EQ(result["frames"], "3");
  EXPECT_EQ(result["generation"], "2");
  const World soup{make_soup(default_board_size, {})};
  EXPECT_TRUE(shows(read_frame("a/b", 2), advanced(soup, 2), {140, 22}, false));
}

TEST_F(Record, FrameKIsKTimesTheSpeedRoundedDown) {
  expect_generations("0", {0, 0});
  expect_generations("100", {0, 100, 200});
  expect_generations("max", {0, 256, 512});
  expect_generations("1/2", {0, 0, 1, 1});
  expect_generations("2.5", {0, 2, 5, 7});
  expect_generations("0.3333333333333333", {0, 0, 0, 0, 1});
  expect_generations("0.3", {0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3});
}

TEST_F(Record, TakesAViewAnywhere) {
  for (const Edges edges : {Edges::torus, Edges::dead, Edges::open}) {
    for (const Point view : {Point{-7, -300}, Point{1'000'000'000'000'003, 5}}) {
      succeed("record --no-status-line --board 300x200 --frames 1 --out frames",
              {"--edges", edges == Edges::torus ? "torus" : "dead", "--view",
               std::to_string(view.x) + "," + std::to_string(view.y)});
      EXPECT_TRUE(
          shows(read_frame("frames", 0), {make_soup({300, 200}, {}), {}, edges}, view, false));
    }
  }
}

TEST_F(Record, WarnsOfFramesLeftFromALongerRecording) {
  succeed("record --board 8x8 --frames 2 --out frames");
  EXPECT_THAT(succeed("record --board 8x8 --frames 1 --out frames").err,
              HasSubstr("frame-0001.png"));
}

TEST_F(Record, CtrlCLeavesOnlyWholeFrames) {
  Process record(command("record --frames 1000000 --speed 0 --plain --out frames"), path());
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(path("frames/frame-0001.png")); }));
  record.send(SIGINT);
  EXPECT_EQ(record.wait().signal, SIGINT);
  const Words files = files_in("frames");
  EXPECT_THAT(files, testing::Each(testing::MatchesRegex("frame-[0-9]+\\.png")));
  EXPECT_TRUE(shows(read_frame("frames", static_cast<int>(files.size()) - 1),
                    {make_soup(default_board_size, {})}, {}, true));
}

using ViewWithoutDisplay = LifeTest;

TEST_F(ViewWithoutDisplay, RecordsAFewFramesAndSaysWhere) {
  write("g.rle", glider_rle);
  const Outcome outcome = succeed("view g.rle --no-status-line --no-trails --view -959,-539");
  EXPECT_THAT(outcome.err, testing::MatchesRegex("life: there is no display[^\n]*\n"));
  EXPECT_THAT(outcome.out, HasSubstr("life-frames"));
  EXPECT_TRUE(shows(read_frame("life-frames", 3), advanced(world_from_rle(glider_rle), 3),
                    {140, 22}, false));
}

TEST_F(ViewWithoutDisplay, IsNotFooledByADriverThatShowsNothing) {
  const Outcome outcome = Process(command("view --frames 1 --out there"), path(), [] {
                            ::setenv("SDL_VIDEODRIVER", "dummy", 1);
                          }).wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(files_in("there"), ElementsAre("frame-0000.png"));
}

}  // namespace
}  // namespace life::test
