// life run with a software engine, and the options that make a board.
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

using RunCommand = LifeTest;

TEST_F(RunCommand, JsonHasTheFixedMembers) {
  write("r.rle", "x = 3, y = 3\nb2o$2o$bo!");
  Json result = json("run r.rle --board 600x600 --gens 1103");
  EXPECT_THAT(result, ElementsAre(Key("board"), Key("edges"), Key("engine"), Key("generation"),
                                  Key("population"), Key("rule"), Key("seconds")));
  EXPECT_EQ(result["generation"], "1103");
  EXPECT_EQ(result["population"], "116");
  EXPECT_EQ(result["rule"], R"("B3/S23")");
  EXPECT_THAT(result["engine"], testing::AnyOf(R"("simd")", R"("sparse")"));
  EXPECT_EQ(result["board"], R"("600x600")");
  EXPECT_GT(std::stod(result["seconds"]), 0);
}

TEST_F(RunCommand, SummaryIsOneLineAndAPipeGetsNoProgress) {
  write("g.rle", glider_rle);
  const Outcome outcome = succeed("run g.rle --gens 200");
  EXPECT_THAT(outcome.out, testing::MatchesRegex("Generation 200, population 5[^\n]*\n"));
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(files_in(), ElementsAre("g.rle"));
}

TEST_F(RunCommand, WithNoFileRunsSoupOne) {
  succeed("run --gens 0 --out soup.rle");
  EXPECT_TRUE(same_world({make_soup(default_board_size, {1, 128})}, read_world("soup.rle")));
}

TEST_F(RunCommand, ASavedRunContinuesInPlace) {
  succeed("run --soup 5 --board 70x50 --edges dead --rule B36/S23 --gens 7 --out a.rle");
  succeed("run a.rle --gens 8 --out a.rle");
  const World start{make_soup({70, 50}, {5, 128}), parse_rule("B36/S23").rule, Edges::dead};
  EXPECT_TRUE(same_world(advanced(start, 15), read_world("a.rle")));
}

TEST_F(RunCommand, WritesLife106InGollysCoordinates) {
  write("block.rle", "x = 2, y = 2\n2o$2o!");
  succeed("run block.rle --gens 1 --out block.LIF --edges dead");
  EXPECT_EQ(read_file(path("block.LIF")), "#Life 1.06\n-1 -1\n0 -1\n-1 0\n0 0\n");
}

TEST_F(RunCommand, DensityHasThreeSpellings) {
  const std::map<std::string, int> in_256ths{{"0.3", 77}, {"30%", 77}, {"30", 77}, {"1/4", 64},
                                             {"1", 256},  {"1%", 3},   {"0", 0}};
  for (const auto& [text, density] : in_256ths) {
    succeed("run --board 64x64 --soup 9 --gens 0 --out a.rle --density " + text);
    EXPECT_TRUE(same_board(make_soup({64, 64}, {9, density}), read_world("a.rle").board)) << text;
  }
}

TEST_F(RunCommand, ARulesGridStandsForBoardAndEdges) {
  succeed("run --gens 0 --out a.rle --rule B3/S23:P40,0");
  EXPECT_EQ(read_world("a.rle").board.size(), (Size{40, default_board_size.height}));
  EXPECT_EQ(read_world("a.rle").edges, Edges::dead);

  succeed("run --gens 0 --out a.rle --board 20x10 --edges torus --rule B3/S23:P40,30");
  EXPECT_EQ(read_world("a.rle").board.size(), (Size{20, 10}));
  EXPECT_EQ(read_world("a.rle").edges, Edges::torus);
}

TEST_F(RunCommand, NumbersAreDecimalAndTheLastOneCounts) {
  EXPECT_EQ(json("run --board 8x8 --threads 2 --zoom 1 --gens 3 --gens 010")["generation"], "10");
}

TEST_F(RunCommand, ReachesTheLastGeneration) {
  write("old.rle", "#CXRLE Gen=281474976710650\n" + std::string(glider_rle));
  EXPECT_EQ(json("run old.rle --board 8x8 --gens 5")["generation"], "281474976710655");
  expect_refusal("run old.rle --gens 6", {"old.rle", "too large"});
}

TEST_F(RunCommand, NotesGoToStandardError) {
  write("wide.rle", "x = 3000, y = 1\n3000o!");
  EXPECT_THAT(succeed("run wide.rle --gens 1 --engine simd").err, HasSubstr("3136x129"));
  EXPECT_EQ(json("run wide.rle --gens 1 --edges dead")["board"], R"("3136x129")");
}

TEST_F(RunCommand, JsonStaysValidWhateverTheFileIsCalled) {
  EXPECT_EQ(json("run --board 8x8 --gens 0", {"--out", "a\"\n\xFF.rle"})["out"],
            "\"a\\\"\\n\uFFFD.rle\"");
}

TEST_F(RunCommand, ShowsProgressOnATerminalAndCtrlCKeepsTheOldFile) {
  write("a.rle", "old");
  const int terminal = ::posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_EQ(::grantpt(terminal), 0);
  ASSERT_EQ(::unlockpt(terminal), 0);
  ::fcntl(terminal, F_SETFL, O_NONBLOCK);
  Process run(command("run --engine simd --gens 1000000000 --out a.rle"), path(),
              [&] { ::dup2(::open(::ptsname(terminal), O_WRONLY | O_NOCTTY), STDERR_FILENO); });

  std::string shown;
  EXPECT_TRUE(eventually([&] {
    for (char c = 0; ::read(terminal, &c, 1) == 1;) shown += c;
    return shown.find("of 1,000,000,000") != std::string::npos;
  })) << shown;
  run.send(SIGINT);
  EXPECT_EQ(run.wait().signal, SIGINT);
  EXPECT_THAT(files_in(), ElementsAre("a.rle"));
  EXPECT_EQ(read_file(path("a.rle")), "old");
  ::close(terminal);
}

TEST_F(RunCommand, ASignalInMidWriteLeavesNothing) {
  Process run(command("run --board 8192x8192 --gens 0 --out a.lif"), path());
  ASSERT_TRUE(eventually([&] { return has_half_written_file(); }));
  run.send(SIGTERM);
  EXPECT_EQ(run.wait().signal, SIGTERM);
  EXPECT_THAT(files_in(), ElementsAre());
}

}  // namespace
}  // namespace life::test
