// The commands and the viewer with rtl-xl. Its frames are slow, so each test uses few.
#include <fmt/core.h>

#include <sstream>

#include <nlohmann/json.hpp>
#include "life/soup.hpp"

#include "app/command_line.hpp"
#include "life_test.hpp"
#include "played.hpp"
#include "rtl/engines.hpp"
#include "support/boards.hpp"
#include "viewer/tasks.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Xl = LifeTest;

TEST_F(Xl, RunSizesTheBoardByTheHeaderAndSavesWhatSoftwareSaves) {
  write("r.rle", "#CXRLE Gen=250\nx = 2300, y = 3, rule = B3/S23:P0,40\nb2o$2o$bo2297bo!");
  Json xl = json("run r.rle --gens 37 --engine rtl-xl --out xl.rle");
  EXPECT_EQ(xl["board"], R"("2432x40")");
  EXPECT_EQ(xl["engine"], R"("rtl-xl")");
  Json software = json("run r.rle --gens 37 --board 2432x40 --out software.rle");
  EXPECT_EQ(read_file(path("xl.rle")), read_file(path("software.rle")));
  EXPECT_EQ(xl["generation"], "287");
  EXPECT_EQ(xl["population"], software["population"]);
}

TEST_F(Xl, ASlowerMemoryTakesMoreClocks) {
  const auto clocks = [&](const std::string& memory) {
    return std::stoull(json("run --engine rtl-xl --board 1024x512 --gens 16 " + memory)["clocks"]);
  };
  // The pass reads and writes 64 KiB, which at 50 MB/s takes 2.6 ms.
  const Raster raster = sim::built_xl_geometry().raster;
  EXPECT_GT(clocks("--memory-rate 50 --memory-latency 5000"),
            0.00256 * raster.frame_rate * raster.frame_clocks());
  EXPECT_LT(clocks("--memory-rate 1188 --memory-latency 10"), 100'000);
}

TEST_F(Xl, RecordSaysWhatEachFrameShows) {
  const Outcome outcome = succeed(
      "record --engine rtl-xl --soup 7 --density 2% --rule B2/S --board 640x301 --speed 150/s "
      "--plain --zoom 1/4 --view -70,13 --frames 4 --out f");
  EXPECT_THAT(outcome.out, HasSubstr(" on a 640x301 torus with rtl-xl"));
  const World soup{make_soup({640, 301}, {7, 5}), parse_rule("B2/S").rule};

  std::istringstream table(read_file(path("f/frames.tsv")));
  std::string line;
  std::getline(table, line);
  EXPECT_EQ(line, "frame\tgeneration\tzoom\tview_x\tview_y");
  int frame = 0;
  std::uint64_t generation = 0;
  for (; std::getline(table, line); ++frame) {
    generation = std::stoull(line.substr(line.find('\t')));
    EXPECT_EQ(line, fmt::format("{}\t{}\t1/4\t-70\t13", frame, generation));
    EXPECT_TRUE(shows(read_frame("f", frame), advanced(soup, generation), {-70, 13}, true, 0.25,
                      sim::built_xl_geometry().raster.picture_size()));
  }
  EXPECT_EQ(frame, 4);
  EXPECT_GE(generation, 5);
  EXPECT_LE(generation, 10);
}

TEST_F(Xl, VerifyAgreesOnAnotherFormat) {
  write("g.lif", "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n2200 0\n");
  Json result = json("verify g.lif --engine rtl-xl --frames 3 --speed 3 --memory-rate 800");
  EXPECT_EQ(result["agreed"], "true");
  EXPECT_EQ(result["board"], R"("2368x1125")");
  EXPECT_EQ(result["population"], "5");
}

TEST_F(Xl, RefusesWhatItCannotRunAndNamesAnEngineThatCan) {
  write("grid.rle", "x = 1, y = 1, rule = B3/S23:T2200,1124\no!");
  write("wide.rle", "x = 16385, y = 1\n16385o!");
  write("wide.lif", "#Life 1.06\n0 0\n16384 0\n");
  write("klein.rle", "x = 1, y = 1, rule = B3/S23:K64,64\no!");
  const std::string run = "record --engine rtl-xl --frames 1 --out f ";
  for (const std::string board : {"--board 100x64", "--board 64x16385", "--rule B3/S23:T65"}) {
    expect_refusal(run + board, {"topology", "multiple of 64", "--engine auto"});
  }
  expect_refusal(run + "--board unbounded", {"topology", "--engine sparse"});
  expect_refusal(run + "grid.rle", {"grid.rle: line 1", "topology", "--engine auto"});
  expect_refusal(run + "wide.rle", {"wide.rle: line 2", "too large", "16384", "--engine auto"});
  expect_refusal(run + "wide.lif", {"wide.lif", "too large", "16384", "--engine auto"});
  EXPECT_THAT(life(run + "klein.rle").err, Not(HasSubstr("--engine")));
  expect_refusal(run + "--zoom 1/32", {"below 1/16", "--engine simd"});
  expect_refusal(run + "--speed 1/7", {"whole numbers a second", "--engine reference"});
  expect_refusal(run + "--speed 65536/s", {"--speed 65536/s", "65535/s"});
}

TEST_F(Xl, TheOnChipCoreNamesItOnlyForWhatItCanRun) {
  const Size built = sim::built_geometry().board;
  write("wide.rle", fmt::format("x = {0}, y = 1\n{0}o!", built.width + 1));
  write("wider.rle", "x = 16385, y = 1\n16385o!");
  const std::string run = "record --engine rtl --frames 1 --out f ";
  expect_refusal(run + "wide.rle", {"too large", "--engine rtl-xl"});
  expect_refusal(run + "--board 16384x77", {"topology", "--engine rtl-xl"});
  expect_refusal(run + "--speed 10/s", {"--speed 10/s", "--engine rtl-xl"});
  for (const std::string beyond : {"wider.rle", "--board 16383x77", "--speed 1/7"}) {
    const Outcome outcome = life(run + beyond);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, Not(HasSubstr("rtl-xl")));
  }
}

TEST_F(Xl, VerifyCountsOnlyTheFramesThatItCompared) {
  app::Options options =
      app::parse_command_line(command("verify --engine rtl-xl --board 64x64 --frames 6 --json"))
          .value();
  if (options.engine.geometry.raster != Raster{}) GTEST_SKIP() << "the stalls suit only 1080p60";
  // No option makes the memory slower than the beam.
  options.memory.clocks_between_stalls = 200;
  options.memory.longest_stall = 20'000;
  testing::internal::CaptureStdout();
  EXPECT_EQ(options.command(options), app::ExitStatus::done);
  const auto report = nlohmann::json::parse(testing::internal::GetCapturedStdout());
  EXPECT_GT(report.at("late_frames"), 0);
  EXPECT_EQ(report.at("frames"), 6 - report.at("late_frames").get<int>());
}

TEST_F(Xl, OnlyItHasAMemoryToSet) {
  expect_refusal("run --gens 1 --memory-rate 400", {"--memory-rate", "--engine rtl-xl"});
  expect_refusal("verify --frames 1 --memory-latency 200", {"--memory-latency", "--engine rtl-xl"});
  expect_refusal("run --gens 1 --engine rtl-xl --memory-rate 49", {"from 50 to 1188"});
  expect_refusal("run --gens 1 --engine rtl-xl --memory-latency 5001", {"from 10 to 5000"});
}

TEST_F(Xl, ASoftwareEngineTakesARateAsARatioAndWritesNoTable) {
  const std::string record = "record --board 64x64 --plain --out f --frames ";
  EXPECT_EQ(json(record + "3 --speed 200/s")["generation"], "6");
  EXPECT_THAT(files_in("f"), ElementsAre("frame-0000.png", "frame-0001.png", "frame-0002.png"));
  write("f/frames.tsv", "from rtl-xl");
  EXPECT_THAT(succeed(record + "1").err, HasSubstr("frames.tsv is left from an earlier recording"));
}

TEST(LongXlPlayer, TellsAClearFromAQuestionAndUndoesItOnABoardOfAnotherSize) {
  Played played(
      still_scene(world_from_rle(glider_rle, {64, 60})), {[](sim::Heartbeat heartbeat) {
        return sim::make_xl_machine({.trace = {}, .heartbeat = std::move(heartbeat), .memory = {}});
      }});
  World expected = world_from_rle("3o!", {128, 9});
  played.finish(sim::tasks::open([&](auto) { return still_scene(expected); }));
  played.click({70, 5});
  expected.board.set(70, 5, true);
  played.tap(Button::clear);  // only asks
  played.tap(Button::clear);
  const sim::Reply reply = played.finish(sim::tasks::travel(sim::History::Direction::undo));
  EXPECT_EQ(reply.message, "Undid the clear");
  EXPECT_EQ(played.frame().status.population, 4);
  EXPECT_TRUE(same_world(expected, played.world()));
}

}  // namespace
}  // namespace life::test
