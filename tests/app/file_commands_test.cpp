// life info and life convert.
#include <fcntl.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "life/core/loader.hpp"
#include "life/core/xl.hpp"
#include "life_test.hpp"
#include "rtl/delivery.hpp"
#include "support/boards.hpp"
#include "support/cases.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class FileCommands : public LifeTest {
 protected:
  void put(const std::string& name, std::string_view bytes) {
    std::filesystem::create_directories(path(name).parent_path());
    write(name, bytes);
  }

  World loaded_by_core(const std::string& name, Size board = default_board_size) {
    World world{Board(board)};
    EXPECT_EQ(load_into(world, read_pattern_file(path(name))).fault, Cause::none) << name;
    return world;
  }
};

TEST_F(FileCommands, OnlyFormatsThatTheCoreCannotReadAreConvertedForIt) {
  for (const Case& row : all_cases()) {
    if (row.cause != Cause::none) continue;
    const PatternFile file = read_pattern_file(row.path);
    const World wanted = read_pattern(file).world;
    const PatternFile sent = sim::plan_delivery({wanted, file, {}}, /*xl=*/false).file;
    EXPECT_EQ(sent.bytes == file.bytes, is_for_the_core(row.path)) << row.path;
    write("sent", sent.bytes);
    EXPECT_TRUE(same_world(wanted, loaded_by_core("sent", wanted.board.size()))) << row.path;
  }
}

TEST_F(FileCommands, InfoDescribesAFile) {
  write("a.rle", "#CXRLE Pos=-4,2 Gen=1200\nx = 3, y = 2, rule = 23/36:P40,30\n3o$o!");
  EXPECT_EQ(succeed("info a.rle").out,
            "format      RLE\nrule        B36/S23 (HighLife)\ngrid        40x30, dead edges\n"
            "box         3x2 at -4,2\npopulation  4\ngeneration  1,200\n");
  EXPECT_EQ(succeed("info a.rle --json").out,
            R"({"format":"RLE","rule":"B36/S23","width":3,"height":2,"population":4,"x":-4,"y":2,)"
            R"("generation":1200,"gzip":false,"edges":"dead","grid":"P40,30"})"
            "\n");
}

TEST_F(FileCommands, InfoRefusesWhatRunRefuses) {
  for (const Case& row : all_cases()) {
    if (row.cause == Cause::none) continue;
    expect_refusal(row.cause == Cause::too_large ? "info --edges dead" : "info",
                   {row.path.string(), std::string(to_string(row.cause)) + ": "}, {row.path});
  }
  EXPECT_EQ(json("info", {case_path("refuse-65540-wide.rle")})["width"], "65540");
}

TEST_F(FileCommands, ReadStandardInput) {
  const std::string file = case_path("gzip-with-name.rle.gz");
  const auto redirect = [&] { dup2(open(file.c_str(), O_RDONLY), STDIN_FILENO); };
  for (const char* line : {"info - --json", "convert - a.lif --json", "run - --gens 0 --json"}) {
    EXPECT_THAT(Process(command(line), path(), redirect).wait().out,
                HasSubstr("\"population\":7,"));
  }
}

TEST_F(FileCommands, ConvertThroughEveryFormat) {
  write("0.rle", glider_rle);
  std::string last = "0.rle";
  for (const char* next : {"1.lif", "2.png", "3.rle.gz", "4.cells", "5.mem", "6.rle"}) {
    EXPECT_EQ(succeed("convert", {last, next}).err, "");
    last = next;
  }
  EXPECT_THAT(read_file(path(last)),
              HasSubstr("x = 3, y = 3, rule = B3/S23:T2200,1125\nbo$2bo$3o!"));
  EXPECT_EQ(json("info 2.png --invert")["population"], "4");
  EXPECT_EQ(json("run 2.png --invert --gens 0")["population"], "4");
}

TEST_F(FileCommands, ConvertSaysWhatIsLostAndRefusesWhatCannotBeHeld) {
  write("wide.rle", "#r B36/S23\n3000o!");
  EXPECT_THAT(succeed("convert wide.rle a.cells --board 3000x9").err,
              HasSubstr("does not keep the grid T3000,9"));
  write("old.mem", "old");
  expect_refusal("convert wide.rle old.mem", {"old.mem: too large"});
  EXPECT_EQ(read_file(path("old.mem")), "old");
  expect_refusal("convert wide.rle a.bmp", {"a.bmp: format"});
  expect_refusal("convert wide.rle ./wide.rle", {"it is the input"});
}

TEST_F(FileCommands, AFolderBecomesFilesThatTheCoreLoads) {
  put("in/named.rle", "#r HighLife\n3o!");
  put("in/deep/er/why?.mc", read_file(case_path("macrocell-two-levels.mc")));
  put("in/deep/packed.rle.gz", read_file(case_path("gzip-with-name.rle.gz")));
  put("in/wide.cells", std::string(2000, 'O'));
  succeed("convert in/wide.cells in/board.mem");
  put("in/no/big.rle", "2201o!");
  put("in/no/grid.rle", "#r B3/S23:T31,20\no!");
  put("in/no/table.rle", "#r MAP" + std::string(85, 'B') + "A\no!");
  put("in/no/notes.txt", "Hello");
  put("in/.hidden", glider_rle);
  std::filesystem::create_directory_symlink(".", path("in/loop"));

  const std::string report = succeed("convert in/ card").out;
  for (const char* part : {"big.rle: too large", "grid.rle: topology", "table.rle: rule",
                           "notes.txt: line 1, column 1: format", ".hidden: it is hidden",
                           "loop: it is a link", "Converted 5 files into card, and skipped 6"}) {
    EXPECT_THAT(report, HasSubstr(part));
  }
  EXPECT_THAT(files_in("card"), ElementsAre("board.mem", "deep", "named.rle", "wide.rle"));
  EXPECT_EQ(to_string(loaded_by_core("card/named.rle").rule), "B36/S23");
  EXPECT_EQ(loaded_by_core("card/deep/er/why_.rle"), read_world("in/deep/er/why?.mc"));
  EXPECT_EQ(loaded_by_core("card/deep/packed.rle"), read_world("in/deep/packed.rle.gz"));
  EXPECT_EQ(loaded_by_core("card/wide.rle").board.population(), 2000);
  EXPECT_EQ(loaded_by_core("card/board.mem").board.population(), 2000);

  EXPECT_THAT(json("convert in xl --board 4096x4096")["skipped"], Not(HasSubstr("big.rle")));
  EXPECT_EQ(loaded_by_core("xl/no/big.rle", {4096, 4096}).board.population(), 2201);
  EXPECT_EQ(loaded_by_core("xl/board.rle", {4096, 4096}).board.population(), 2000);
}

class Card : public FileCommands {
 protected:
  Card() {
    put("in/small.rle", glider_rle);
    put("in/xl/wide.cells", std::string(2300, 'O'));
    put("in/xl/torus.rle", "#r B3/S23:T128,20\n2o!");
    put("in/no/huge.rle", "16385o!");
    put("in/no/grid.rle", "#r B3/S23:T31,20\no!");
    put("in/no/states.rle", "#r WireWorld\no!");
    put("in/no/table.rle", "#r MAP" + std::string(85, 'B') + "A\n3000o!");
    put("in/.hidden", glider_rle);
  }

  World loaded_by_xl(const std::string& name) {
    World world{Board(xl_default_size)};
    EXPECT_EQ(load_into_xl(world, read_pattern_file(path(name)), xl_default_size).fault,
              Cause::none)
        << name;
    return world;
  }
};

TEST_F(Card, AFolderNamedGamesGetsEachFileForTheCoreThatItNeeds) {
  EXPECT_THAT(succeed("convert in sd/games/").out,
              testing::EndsWith("Converted 3 files into sd/games/ (2 for LifeXL), and skipped 5\n"
                                "      2  rule\n      1  ignored\n      1  too large\n"
                                "      1  topology\n"));
  EXPECT_THAT(files_in("sd/games/Life"), ElementsAre("small.rle"));
  EXPECT_THAT(files_in("sd/games/LifeXL"), ElementsAre("xl"));
  EXPECT_EQ(loaded_by_xl("sd/games/LifeXL/xl/wide.rle").board.population(), 2300);
  EXPECT_EQ(loaded_by_xl("sd/games/LifeXL/xl/torus.rle"), read_world("in/xl/torus.rle"));

  Json again = json("convert in sd/games");
  EXPECT_EQ(again["causes"], R"({"ignored":1,"rule":2,"too large":1,"topology":1})");
  EXPECT_THAT(again["converted"], HasSubstr(R"({"core":"LifeXL","file":"in/xl/wide.cells")"));
  EXPECT_THAT(again["skipped"], HasSubstr(R"({"cause":"too large","file":"in/no/huge.rle")"));
  EXPECT_THAT(files_in("sd/games/LifeXL/xl"), ElementsAre("torus.rle", "wide.rle"));
}

TEST_F(Card, AFolderNamedLifeXlGetsAllThatThatCoreLoads) {
  succeed("convert in/small.rle in/board.mem");
  succeed("convert in lifexl");
  EXPECT_THAT(files_in("lifexl"), ElementsAre("board.mem", "small.rle", "xl"));
  EXPECT_EQ(loaded_by_xl("lifexl/board.mem").board.population(), 5);

  succeed("convert in dead/LifeXL --edges dead");
  for (const std::string name : {"board.rle", "small.rle", "xl/wide.rle", "xl/torus.rle"}) {
    EXPECT_EQ(loaded_by_xl("dead/LifeXL/" + name).edges, Edges::dead);
  }
}

TEST_F(Card, AnyOtherFolderIsForLifeAndSaysWhatLifeXlWouldTake) {
  EXPECT_THAT(succeed("convert in games/Life").out, HasSubstr("LifeXL can load 2 of those"));
  EXPECT_THAT(files_in("games"), ElementsAre("Life"));
  EXPECT_THAT(files_in("games/Life"), ElementsAre("small.rle"));
}

TEST_F(Card, GollysPatternsLoadWithAllTheirCells) {
  const auto report =
      nlohmann::json::parse(succeed("convert --json", {golly_patterns, "games"}).out);
  std::map<std::string, int> counts = report["causes"];
  for (const auto& file : report["converted"]) {
    ++counts[file["core"]];
    const World loaded =
        file["core"] == "Life" ? loaded_by_core(file["out"]) : loaded_by_xl(file["out"]);
    const PatternSummary source =
        summarise_pattern(read_pattern_file(file["file"].get<std::string>()));
    EXPECT_EQ(loaded.board.population(), source.population) << file;
    EXPECT_EQ(loaded.board.live_box().size, source.box.size) << file;
    EXPECT_EQ(loaded.rule, source.rule) << file;
  }
  EXPECT_EQ(counts, (std::map<std::string, int>{{"Life", 164},
                                                {"LifeXL", 22},
                                                {"rule", 103},
                                                {"format", 45},
                                                {"too large", 10},
                                                {"topology", 9}}));
}

using LongCard = FileCommands;

TEST_F(LongCard, GollysGunsGoThroughTheRtlsLoaders) {
  const auto report =
      nlohmann::json::parse(succeed("convert --json", {golly_patterns / "Life/Guns", "games"}).out);
  ASSERT_EQ(report["converted"].size(), 13);
  for (const auto& file : report["converted"]) {
    const std::string engine = file["core"] == "Life" ? "rtl" : "rtl-xl";
    EXPECT_EQ(
        json("run --gens 0 --engine " + engine, {file["out"].get<std::string>()})["population"],
        json("info", {file["file"].get<std::string>()})["population"])
        << file;
  }
}

TEST_F(FileCommands, AFolderReplacesNothingAndCanBeConvertedAgain) {
  put("in/A.cells", "OO");
  put("in/a.rle", "o!");
  put("in/b.rle", "3o!");
  put("in/card/B.RLE", "4o!");
  for (int run = 0; run < 2; ++run) {
    EXPECT_THAT(succeed("convert in in/card").out,
                HasSubstr("Renamed in/A.cells to in/card/A-2.rle"));
    EXPECT_THAT(files_in("in/card"), ElementsAre("A-2.rle", "B.RLE", "a.rle", "b-2.rle"));
  }
  EXPECT_EQ(read_file(path("in/card/B.RLE")), "4o!");
  EXPECT_EQ(read_world("in/card/a.rle").board.population(), 1);
  expect_refusal("convert in in/.", {"it is the input"});
  expect_refusal("convert in in/a.rle", {"must be one too"});
}

TEST_F(FileCommands, AFolderWithNoPatternFails) {
  put("in/notes.txt", "Hello");
  EXPECT_EQ(life("convert in card").status, 2);
  EXPECT_THAT(files_in(), ElementsAre("in"));
}

}  // namespace
}  // namespace life::test
