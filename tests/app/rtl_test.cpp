// The commands with the Verilated engines. Their frames are slow, so each test uses few.
#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>

#include "life/soup.hpp"
#include "life_test.hpp"
#include "rtl/engines.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Rtl : public LifeTest {
 protected:
  const Size board_ = sim::built_geometry().board;
};

// An FST file opens with a block of type 0 and length 329, whose numbers are big-endian.
struct FstHeader {
  explicit FstHeader(const std::string& bytes) {
    EXPECT_EQ(bytes.at(0), 0);
    const auto number = [&](int index) {
      std::uint64_t value = 0;
      for (const unsigned char byte : bytes.substr(1 + 8 * index, 8)) value = value << 8 | byte;
      return value;
    };
    EXPECT_EQ(number(0), 329);
    first_time = number(1);
    last_time = number(2);
    signals = number(6);
  }

  std::uint64_t first_time;
  std::uint64_t last_time;
  std::uint64_t signals;
};

TEST_F(Rtl, RunSavesWhatReferenceSaves) {
  write("r.rle", "#CXRLE Gen=250\nx = 3, y = 3, rule = B3/S23:T0,0\nb2o$2o$bo!");
  const std::string run = "run r.rle --rule B36/S23 --edges dead --gens 37 ";
  Json rtl = json(run + "--engine rtl --out rtl.rle");
  Json reference = json(run + "--out reference.rle --board " + to_string(board_));
  EXPECT_EQ(read_file(path("rtl.rle")), read_file(path("reference.rle")));
  EXPECT_EQ(rtl["generation"], "287");
  for (const char* key : {"population", "rule", "board"}) EXPECT_EQ(rtl[key], reference[key]);
  EXPECT_EQ(rtl["engine"], R"("rtl")");
  EXPECT_GT(std::stoull(rtl["clocks"]), 0);
}

TEST_F(Rtl, RecordShowsTheSoupAtItsSpeedAndView) {
  succeed(
      "record --engine rtl --soup 7 --density 25% --speed 2 --view -70001,13 --frames 3 --out f "
      "--no-status-line");
  const World soup{make_soup(board_, {7, 64})};
  for (int k = 0; k < 3; ++k) {
    EXPECT_TRUE(shows(read_frame("f", k), advanced(soup, 2 * k), {-70001, 13}, false)) << k;
  }
}

TEST_F(Rtl, RecordScalesBgollysBoardByTheZoom) {
  const World soup{make_soup(board_, {5, 40})};
  const World later{bgolly_advance(soup, 2), {}, Edges::torus, 2};
  for (const double zoom : {0.5, 4.0, 64.0}) {
    succeed(fmt::format(
        "record --engine rtl --soup 5 --density 0.15625 --plain --zoom {} --view -11,-7 --speed 2 "
        "--frames 2 --out f",
        zoom));
    EXPECT_TRUE(shows(read_frame("f", 1), later, {-11, -7}, true, zoom)) << "zoom " << zoom;
  }
}

TEST_F(Rtl, RunsPlaintextUnderATableAndSavesTheRule) {
  write("r.cells", "!Name: R-pentomino\n.OO\nOO\n.O\n");
  const std::string table = to_string(Rule::from_table(parse_rule("B2e3/S23-a").rule.table()));
  const std::string run = "run r.cells --gens 9 --rule " + table;
  EXPECT_EQ(json(run + " --engine rtl --out rtl.rle")["rule"], '"' + table + '"');
  succeed(run + " --out reference.rle --edges open --board " + to_string(board_));
  EXPECT_EQ(read_file(path("rtl.rle")), read_file(path("reference.rle")));
  EXPECT_GT(read_world("rtl.rle").board.population(), 0);
}

TEST_F(Rtl, ClassicRecordsAndRuns) {
  const World soup{make_soup({1920, 1080}, {3, 128}), {}, Edges::dead};
  succeed("record --engine classic --soup 3 --frames 2 --out f");
  for (int k = 0; k < 2; ++k) EXPECT_TRUE(shows(read_frame("f", k), advanced(soup, k), {}, true));
  succeed("run --engine classic --soup 3 --gens 2 --out a.rle");
  EXPECT_TRUE(same_world(advanced(soup, 2), read_world("a.rle")));
}

TEST_F(Rtl, VerifyAgreesAndWritesAWaveform) {
  write("g.rle", glider_rle);
  Json result = json("verify g.rle --frames 2 --trace a.fst --trace-from 5000 --trace-clocks 100");
  EXPECT_EQ(result["agreed"], "true");
  EXPECT_EQ(result["generation"], "2");
  EXPECT_EQ(result["frames"], "2");
  EXPECT_EQ(result["clocks"], "4950000");

  EXPECT_THAT(files_in(), ElementsAre("a.fst", "g.rle"));
  const FstHeader trace(read_file(path("a.fst")));
  EXPECT_GT(trace.signals, 100);
  EXPECT_EQ(trace.first_time / 10, 5000);
  EXPECT_EQ(trace.last_time / 10, 5099);
}

TEST_F(Rtl, WarnsOfATraceThatNeverBegan) {
  write("a.fst", "an older waveform");
  EXPECT_THAT(succeed("run --engine classic --gens 0 --trace a.fst --trace-from 99000000000").err,
              HasSubstr("before clock 99,000,000,000"));
  EXPECT_EQ(read_file(path("a.fst")), "an older waveform");
}

TEST_F(Rtl, AWaveformThatDoesNotFitIsAnError) {
  write("a.fst", "an older waveform");
  const Words words = command("run --engine classic --gens 1 --trace a.fst --trace-clocks 300000");
  const Outcome outcome = Process(words, path(), [] {
                            const rlimit room{20'000, 20'000};
                            ::setrlimit(RLIMIT_FSIZE, &room);
                          }).wait();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("a.fst: cannot write"));
  EXPECT_THAT(files_in(), ElementsAre("a.fst"));
  EXPECT_EQ(read_file(path("a.fst")), "an older waveform");
}

TEST_F(Rtl, CtrlCInMidTraceLeavesNoTemporaryFile) {
  Process run(command("run --engine rtl --gens 1000000 --trace a.fst --trace-clocks 1000000000"),
              path());
  ASSERT_TRUE(eventually([&] { return has_half_written_file(); }));
  run.send(SIGINT);
  EXPECT_EQ(run.wait().signal, SIGINT);
  EXPECT_THAT(files_in(), ElementsAre());
}

TEST_F(Rtl, RefusesASpeedThatItLacks) {
  const Schedule schedule(sim::built_geometry());
  for (const std::string rule : {"B3/S23", "B36/S23"}) {
    const int top = schedule.top_speed(parse_rule(rule).rule);
    for (const std::string line : {"record --engine rtl --out f", "verify"}) {
      expect_refusal(fmt::format("{} --frames 1 --rule {} --speed {}", line, rule, 2 * top),
                     {fmt::format("top speed for {} is {} ", rule, top)});
    }
  }
  expect_refusal("verify --frames 1 --speed 0.3", {"powers of two", "--engine reference"});
  expect_refusal("verify --frames 1 --speed 1/128", {"1/64"});
}

TEST_F(Rtl, ViewRunsAtTheTopSpeedWhenAskedForMore) {
  const int top = Schedule(sim::built_geometry()).top_speed(parse_rule("B36/S23").rule);
  const Outcome outcome = succeed("view --engine rtl --rule B36/S23 --speed 1000 --frames 2");
  EXPECT_THAT(outcome.err, HasSubstr(fmt::format("top speed for B36/S23 is {} ", top)));
  EXPECT_THAT(outcome.out, HasSubstr(fmt::format("generations 0 to {} on ", top)));
}

TEST_F(Rtl, RefusesAnotherBoardAndSaysWhatCanRunIt) {
  const std::string other = to_string(Size{board_.width + 8, board_.height});
  write("grid.rle", fmt::format("x = 1, y = 1, rule = B3/S23:T{},0\no!", board_.width + 8));
  write("wide.rle", fmt::format("{}o!", board_.width + 1));
  write("named.rle", "x = 1, y = 1, rule = HighLife:T31,20\no!");
  const std::string run = "run --engine rtl --gens 1 ";
  expect_refusal(run + "named.rle", {"named.rle", "topology", "make BOARD=31x20"});
  expect_refusal(run + "grid.rle", {"grid.rle", "topology", "--engine reference", "make BOARD="});
  expect_refusal(run + "wide.rle", {"wide.rle", "too large", "--engine reference", "make BOARD="});
  expect_refusal(run + "--board " + other, {"--engine reference", "make BOARD=" + other});
}

}  // namespace
}  // namespace life::test
