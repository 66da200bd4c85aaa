// With no option, `life` gives the answer of the books, and loses nothing.
#include <fmt/core.h>

#include "life/files.hpp"
#include "life_test.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"
#include "support/cases.hpp"

namespace life::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

class Defaults : public LifeTest {
 protected:
  // Copies a file of tests/reports into the test's folder.
  std::string report(const std::string& name) {
    write(name, read_file(case_path("../reports/" + name)));
    return name;
  }
  std::string as_rle(const std::string& name) { return succeed("convert " + name + " -").out; }
};

TEST_F(Defaults, AFileWithNoGridRunsOnThePlane) {
  const Outcome outcome =
      succeed("run --gens 10,000", {case_path("../../examples/r-pentomino.rle")});
  EXPECT_THAT(outcome.out, HasSubstr("population 116: 10,000 generations of B3/S23 on the plane"));
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Defaults, TheEdgesFollowTheFileTheEngineAndTheOptions) {
  write("g.rle", glider_rle);
  write("grid.rle", "x = 1, y = 1, rule = B3/S23:P9,9\no!");
  succeed("convert g.rle g.mem");
  for (const auto& [options, edges] :
       std::map<std::string, std::string>{{"g.rle", "none"},
                                          {"g.rle --engine sparse", "none"},
                                          {"g.rle --engine simd", "open"},
                                          {"g.rle --engine reference", "open"},
                                          {"g.rle --board 30x30", "torus"},
                                          {"g.rle --edges open", "open"},
                                          {"grid.rle", "dead"},
                                          {"grid.rle --board unbounded", "none"},
                                          {"g.mem", "torus"},
                                          {"--soup 1", "torus"},
                                          {"--soup 1 --edges open", "open"},
                                          {"--soup 1 --board unbounded", "none"}}) {
    EXPECT_EQ(json("run --gens 1 --out o.rle " + options)["edges"], '"' + edges + '"') << options;
    const bool names_a_grid = edges == "torus" || edges == "dead";
    EXPECT_EQ(json("info o.rle")["edges"], '"' + (names_a_grid ? edges : "none") + '"') << options;
  }
}

TEST_F(Defaults, InfoGivesThePositionThatARunUses) {
  write("g.rle", glider_rle);
  write("g.cells", "..\n.O\n");
  write("far.rle", "#CXRLE Pos=5000,-7\no!");
  for (const std::string options :
       {"g.rle", "g.cells", "far.rle", "far.rle --edges open", "g.rle --board 9x9"}) {
    Json info = json("info " + options);
    EXPECT_THAT(succeed("run --gens 0 --out - " + options).out,
                HasSubstr(fmt::format("Pos={},{} ", info["x"], info["y"])))
        << options;
  }
}

TEST_F(Defaults, CountsAreTakenAsPeopleTypeThem) {
  write("block.rle", "2o$2o!");
  for (const auto& [typed, count] : std::map<std::string, std::string>{{"1e6", "1000000"},
                                                                       {"1,000,000", "1000000"},
                                                                       {"12_345", "12345"},
                                                                       {"2^20", "1048576"},
                                                                       {"2.5E3", "2500"}}) {
    EXPECT_EQ(json("run block.rle --gens " + typed)["generation"], count);
  }
}

TEST_F(Defaults, APatternGoesToAPipeOrIsPacked) {
  write("g.rle", glider_rle);
  const Outcome piped = succeed("run g.rle --gens 4 --out -");
  EXPECT_EQ(piped.out, "#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_THAT(piped.err, HasSubstr("Generation 4"));
  succeed("run g.rle --gens 4 --out later.rle.gz");
  EXPECT_EQ(json("info later.rle.gz")["gzip"], "true");
  EXPECT_EQ(as_rle("later.rle.gz"), piped.out);
}

TEST_F(Defaults, InvertMigratesABoardOfRelease010) {
  // Its save of one live cell under a rule with B0 and S8, of which Golly shows the inverse.
  write("old.rle", "#CXRLE Pos=0,0 Gen=3\nx = 1, y = 1, rule = B0123478/S01234678:T3,3\no!\n");
  succeed("convert old.rle new.rle --invert");
  EXPECT_EQ(read_file(path("new.rle")),
            "#CXRLE Pos=-1,-1 Gen=3\nx = 3, y = 3, rule = B0123478/S01234678:T3,3\n3o$obo$3o!\n");
  write("g.rle", glider_rle);
  expect_refusal("convert g.rle i.rle --invert", {"g.rle", "--board"});
}

TEST_F(Defaults, ThePlaneStatesItsOwnLimitOfMemory) {
  std::string row = "o";
  for (int i = 1; i < 1'000'000; ++i) row += "999bo";
  write("row.rle", row + "!");
  expect_refusal("run row.rle --gens 1 --engine sparse", {"too large", "2 GiB", "hashlife"});
}

TEST_F(Defaults, ASizeOfZeroPutsNothingInTheCorner) {
  EXPECT_EQ(json("run --gens 1103 --edges dead " + report("corner-zero-header.rle"))["population"],
            "116");
}

TEST_F(Defaults, AFileThatIsCutShortIsRefused) {
  expect_refusal("info " + report("cut-mid-row.rle"), {"cut short", "5 of its 6 rows"});
}

TEST_F(Defaults, RowsOfTextKeepTheirShape) {
  EXPECT_THAT(as_rle(report("rows-lower-o.txt")), EndsWith("\n2o$b2o$bo!\n"));
  EXPECT_THAT(as_rle(report("rows-spaces-dead.txt")), EndsWith("\nbo$2bo$3o!\n"));
  EXPECT_THAT(as_rle(report("dblife-offset.rle")), EndsWith("\n2o$obo$bo!\n"));
}

TEST_F(Defaults, FilesAsPeopleSaveThemAreRead) {
  for (const auto& [name, population] :
       std::map<std::string, std::string>{{"history-suffix.rle", "5"},
                                          {"one-line.rle", "5"},
                                          {"too-wide-hint.rle", "8"},
                                          {"header-over-torus.rle", "3"},
                                          {"map-hex.rle", "3"}}) {
    EXPECT_EQ(json("info " + report(name))["population"], population) << name;
  }
  write("g.rle", glider_rle);
  for (const char* blank : {"\u00A0", "\u202F", "\xA0"}) {
    write("web.rle", fmt::format("x{0}={0}3,{0}y = 3,{0}rule{0}={0}B3/S23{0}bo$2bo${0}3o!", blank));
    EXPECT_EQ(as_rle("web.rle"), as_rle("g.rle"));
  }
}

TEST_F(Defaults, AHeaderLargerThanItsGridIsPlacedAsInBgolly) {
  const std::string name = report("header-over-torus.rle");
  EXPECT_TRUE(same_board(bgolly_read_board(path(name), {20, 20}), read_world(name).board));
}

TEST_F(Defaults, OverwritingTheInputKeepsItsComments) {
  const std::string name = report("overwrite-input.rle");
  succeed("run --gens 4 " + name + " --out " + name);
  EXPECT_THAT(read_file(path(name)),
              HasSubstr("\n#N My ship\n#C Notes that exist nowhere else.\n"));
  write("a.lif", "#Life 1.05\n#D Only here\n**\n**\n");
  succeed("run a.lif --gens 1 --out a.lif");
  EXPECT_THAT(read_file(path("a.lif")), HasSubstr("#D Only here\n"));
}

TEST_F(Defaults, AResultThatTheFormatCannotHoldIsKeptAsRle) {
  const Outcome outcome = life("run --gens 20000 --out k.mem " + report("late-refusal.rle"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("The result is in k-0001.rle"));
  EXPECT_EQ(json("info k-0001.rle")["generation"], "20000");
}

TEST_F(Defaults, ABoardTooLargeForAPackedFileIsKeptUnpacked) {
  const Outcome outcome = life("run --soup 1 --board 10240x9000 --gens 0 --out soup.rle.gz");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("64 MiB that life would read back. The result is in soup-0001.rle"));
  EXPECT_THAT(files_in(), testing::ElementsAre("soup-0001.rle"));
}

using DefaultsOnRtl = Defaults;

TEST_F(DefaultsOnRtl, SavesLoadOnTheXlCore) {
  succeed("run --gens 1 --out k.rle " + report("saved-then-xl.rle"));
  Json result = json("run k.rle --gens 1 --engine rtl-xl");
  EXPECT_EQ(result["population"], "3");
  EXPECT_EQ(result["edges"], R"("open")");

  succeed("run saved-then-xl.rle --gens 1 --edges torus --out torus.rle");
  const Outcome widened = succeed("run torus.rle --gens 1 --engine rtl-xl");
  EXPECT_THAT(widened.err, HasSubstr("widens its grid from 2200x1125 to 2240x1125"));
  EXPECT_THAT(widened.out, HasSubstr("population 3: 1 generation of B3/S23 on a 2240x1125 torus"));
}

}  // namespace
}  // namespace life::test
