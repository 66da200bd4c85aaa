// The hardware loader. Every frame is also compared with the model, which uses the C++ reader.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "rtl/checked_core.hpp"
#include "rtl/cores.hpp"
#include "rtl/random_files.hpp"
#include "support/boards.hpp"
#include "support/cases.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

constexpr Size board{31, 20};  // the grid that one of the cases names

std::vector<std::string> with_each_letter_wrong(const std::string& word) {
  std::vector<std::string> words(word.size(), word);
  for (std::size_t place = 0; place < word.size(); ++place) words[place][place] = 'z';
  return words;
}

class Loader : public testing::Test {
 protected:
  Cause load(const std::string& bytes, FileKind kind = FileKind::rle) {
    core.load({kind, bytes});
    return core.status().fault;
  }

  // A running board that is nothing like the defaults.
  World load_something() {
    EXPECT_EQ(load("#CXRLE Gen=7\nx = 2, y = 2, rule = B36/S23:P31,20\n2o$2o!"), Cause::none);
    World world = core.save();
    core.driver().send({Op::play});
    return world;
  }

  CheckedCore core{make_core("one_word", options_for())};
};

class LoaderCase : public Loader, public testing::WithParamInterface<Case> {};

TEST_P(LoaderCase, GivesTheExpectedCellsOrCause) {
  const Case& expected = GetParam();
  const PatternFile file = read_pattern_file(expected.path);
  const Cause cause = is_for_the_core(expected.path) ? expected.cause : Cause::format;
  ASSERT_EQ(load(file.bytes), cause);
  if (cause != Cause::none) return;

  const World world = core.save();
  EXPECT_EQ(shape_of(world.board), expected.cells);
  EXPECT_EQ(to_string(world.rule), expected.rule);
  Reading reading = read_pattern(file, {.board = board});
  if (!reading.grid) reading.world.edges = Edges::open;
  EXPECT_TRUE(same_world(reading.world, world));
}

INSTANTIATE_TEST_SUITE_P(, LoaderCase, testing::ValuesIn(all_cases()), NameOfFile());

TEST_F(Loader, ReadsEverySpellingOfARule) {
  const std::map<std::string, std::string> spellings{{"b36/s23", "B36/S23"},
                                                     {"B36S23", "B36/S23"},
                                                     {"S23/B36", "B36/S23"},
                                                     {"B63/S32", "B36/S23"},
                                                     {"23/36", "B36/S23"},
                                                     {"B2/S", "B2/S"},
                                                     {"B2", "B2/S"},
                                                     {"/2", "B2/S"},
                                                     {"Life", "B3/S23"},
                                                     {"B3 / S23", "B3/S23"},
                                                     {"LifeHistory", "B3/S23"},
                                                     {"B012345678/S", "B012345678/S"},
                                                     {"b3/s2-I34Q", "B3/S2-i34q"},
                                                     {"2-i34q/3", "B3/S2-i34q"},
                                                     {"B2a2e2a/S", "B2ae/S"},
                                                     {"B2-a2a/S1ce", "B2/S1"},
                                                     {"B2aceik/S2-aceikn", "B2-n/S"},
                                                     {"B2/S013v", "B2/S013V"},
                                                     {"34/2 H", "B2/S34H"}};
  for (const auto& [text, canonical] : spellings) {
    core.driver().send(rule_command({1, 1}));
    EXPECT_EQ(load("x = 1, y = 1, rule = " + text + "\no!"), Cause::none) << text;
    EXPECT_EQ(to_string(core.status().rule), canonical) << text;
  }
}

TEST_F(Loader, IgnoresAKeywordWithOneWrongLetter) {
  ASSERT_EQ(load("o!"), Cause::none);
  const World plain = core.save();
  const std::map<std::string, std::string> lines{{"CXRLE", "#{} Gen=7"},
                                                 {"Pos", "#CXRLE {}=1,1"},
                                                 {"Gen", "#CXRLE {}=7"},
                                                 {"r", "#{} B2/S"},
                                                 {"Life 1.0", "#{}6"}};
  for (const auto& [keyword, line] : lines) {
    for (const std::string& word : with_each_letter_wrong(keyword)) {
      EXPECT_EQ(load(fmt::format(fmt::runtime(line), word) + "\no!"), Cause::none) << word;
      EXPECT_TRUE(same_world(plain, core.save())) << word;
    }
  }
}

TEST_F(Loader, RefusesARulesNameWithOneWrongLetter) {
  for (const char* name : {"Life", "LifeHistory"}) {
    for (const std::string& word : with_each_letter_wrong(name)) {
      EXPECT_EQ(load("#r " + word + "\no!"), Cause::rule) << word;
    }
  }
}

TEST_F(Loader, TakesItsEdgesFromTheGrid) {
  for (const char* grid : {":P31,20", ":t31,20", ":p0,20", ":T31,0", ":P31,0"}) {
    EXPECT_EQ(load(fmt::format("x = 1, y = 1, rule = B3/S23{}\no!", grid)), Cause::none) << grid;
    EXPECT_EQ(core.status().edges, std::toupper(grid[1]) == 'T' ? Edges::torus : Edges::dead);
  }
}

TEST_F(Loader, PlacesAPatternAsGollyDoes) {
  const std::map<std::string, Point> corners{{"x = 3, y = 3\n", {14, 9}},
                                             {"x = 4, y = 4\n", {13, 8}},
                                             {"x = 0, y = 3\n", {7, 5}},
                                             {"", {7, 5}},
                                             {"#r Life:T31,20\n", {0, 0}},
                                             {"#CXRLE Pos=-15,7\nx = 3, y = 3\n", {0, 17}},
                                             {"#CXRLE Pos=-15,8\nx = 3, y = 3\n", {14, 9}},
                                             {"#CXRLE Pos=15,9\n", {30, 19}},
                                             {"#CXRLE Pos=16,9\n", {15, 10}}};
  for (const auto& [header, corner] : corners) {
    ASSERT_EQ(load(header + "o!"), Cause::none) << header;
    EXPECT_EQ(live_cells(core.save().board), std::vector{corner}) << header;
  }
}

TEST_F(Loader, PlacesPlaintextAQuarterOfTheWayIn) {
  load_something();
  core.driver().send({Op::pause});
  ASSERT_EQ(load("!Name: O\r\n. O\r\n\r\n!O\r\no.*"), Cause::none);
  const World world = core.save();
  EXPECT_EQ(live_cells(world.board), (std::vector<Point>{{8, 5}, {7, 7}, {9, 7}}));
  EXPECT_EQ(world.rule, Rule{});
  EXPECT_EQ(world.generation, 0U);
}

// The picture is 40 pixels wide, and five sixths of its height are 37.
TEST_F(Loader, FramesAPatternAtTheLargestZoomThatFits) {
  // In this picture, 40 pixels wide, a pattern counts as one cell larger than it is.
  const std::map<std::string, std::string> zooms{{"o!", "16"},   {"4o!", "8"},     {"5o!", "4"},
                                                 {"19o!", "2"},  {"20o!", "1"},    {"o7$o!", "4"},
                                                 {"o8$o!", "2"}, {"9$9bo!", "16"}, {"b!", "8"}};
  for (const auto& [cells, zoom] : zooms) {
    ASSERT_EQ(load(cells), Cause::none) << cells;
    EXPECT_EQ(to_string(core.status().zoom), zoom) << cells;
  }
  core.send({zoom_command({0}), restoring_command(true)});
  ASSERT_EQ(load("o!"), Cause::none);
  EXPECT_EQ(to_string(core.status().zoom), "1/2");
}

TEST_F(Loader, AFaultInTheHeaderLeavesEverythingAsItWas) {
  const World before = load_something();
  core.driver().send({Op::pause});
  const std::map<std::string, Cause> files{
      {"", Cause::format},
      {"#C not plaintext\n.O\n", Cause::format},
      {"#Life 1.06\n0 0\n", Cause::format},
      {"x = 3, y = 3 o!", Cause::format},
      {"x = 1, y = 1, rule = B39/S\no!", Cause::rule},
      {"x = 1, y = 1, rule = B3/S2-z\no!", Cause::rule},
      {"x = 1, y = 1, rule = B3/S2-\no!", Cause::rule},
      {"x = 1, y = 1, rule = B2/S5V\no!", Cause::rule},
      {"x = 1, y = 1, rule = B2a/S3H\no!", Cause::rule},
      {"x = 1, y = 1, rule = HighLife\no!", Cause::rule},
      {"x = 1, y = 1, rule = MAP" + std::string(86, 'A') + "\no!", Cause::rule},
      {"x = 1, y = 1, rule = B2/S37H\no!", Cause::rule},
      {"x = 1, y = 1, rule = R2,C2,S5..9,B7..8,NM\no!", Cause::rule},
      {"x = 1, y = 1, rule = B3/S23:K31,20\no!", Cause::topology},
      {"x = 1, y = 1, rule = B3/S23:T31\no!", Cause::topology},
      {"x = 32, y = 1\no!", Cause::too_large},
      {"#CXRLE Gen=281474976710656\no!", Cause::too_large}};
  for (const auto& [text, cause] : files) {
    EXPECT_EQ(load(text), cause) << text;
    EXPECT_TRUE(same_world(before, core.save())) << text;
  }
}

TEST_F(Loader, ALaterFaultLeavesAnEmptyPausedBoard) {
  const std::vector<std::pair<PatternFile, Cause>> files{
      {{FileKind::rle, "3o$2z!"}, Cause::format},
      {{FileKind::rle, "3o$2"}, Cause::format},
      {{FileKind::rle, "3o$B!"}, Cause::state},
      {{FileKind::rle, "32o!"}, Cause::too_large},
      {{FileKind::rle, "o20$o!"}, Cause::too_large},
      {{FileKind::rle, "o4294967297bo!"}, Cause::too_large},
      {{FileKind::rle, "OO\nOx"}, Cause::format},
      {{FileKind::rle, std::string(31 - 31 / 4 + 1, 'O')}, Cause::too_large},
      {{FileKind::rle, "O" + std::string(20 - 20 / 4, '\n') + "O"}, Cause::too_large},
      {{FileKind::mem_raw, std::string(31 * 20 - 1, '\1')}, Cause::format},
      {{FileKind::mem_raw, std::string(31 * 20 + 1, '\1')}, Cause::format},
      {{FileKind::mem_run_length, std::string(50, '\xFF')}, Cause::format}};
  for (const auto& [file, cause] : files) {
    const World before = load_something();
    EXPECT_EQ(load(file.bytes, file.kind), cause) << file.bytes;
    EXPECT_EQ(core.status().mode, Mode::paused);
    EXPECT_TRUE(same_world({Board(board), before.rule, before.edges, 0}, core.save()));
  }
}

TEST_F(Loader, AFileLoadedDuringTheUsersResetSurvivesIt) {
  core.driver().send({Op::reset, 1});
  ASSERT_EQ(load("x = 3, y = 1\n3o!"), Cause::none);
  core.frames(2);
  EXPECT_EQ(core.status().generation, 0U);
  core.driver().send({Op::reset, 0});
  core.frames(3);
  EXPECT_EQ(core.status().generation, 3U);
  EXPECT_EQ(core.status().population, 3U);
}

// MiSTer's host can send a byte every eight clocks.
TEST(LoaderRate, TakesAByteInEightClocks) {
  std::string dense = "x = 256, y = 40\n";
  for (int row = 0; row < 40; ++row) {
    for (int pair = 0; pair < 128; ++pair) dense += "bo";
    dense += '$';
  }
  std::string plaintext;
  for (int row = 0; row < 30; ++row)
    plaintext += std::string(192, 'O') + std::string(128, '.') + '\n';
  for (const PatternFile& file :
       {PatternFile{FileKind::rle, dense}, PatternFile{FileKind::rle, plaintext},
        PatternFile{FileKind::rle, "#C " + std::string(9000, 'x')},
        PatternFile{FileKind::mem_raw, std::string(256 * 40, '\1')}}) {
    CheckedCore core(make_core("wide", options_for()));
    core.driver().offer(file);
    core.frames(2);
    const std::uint64_t before = core.driver().transfers();
    core.frames(8);
    ASSERT_EQ(core.status().activity, Activity::loading);
    // Each row's end may stall it while the row is filled.
    const int clocks = 8 * core.geometry().raster.frame_clocks() - 24 * 16;
    EXPECT_GE(core.driver().transfers() - before, clocks / 8U);
  }
}

class RandomFiles : public testing::TestWithParam<std::string> {};

TEST_P(RandomFiles, GiveTheSameBoardOrCauseAsTheReader) {
  std::map<Cause, int> outcomes;
  std::set<Family> families;
  int plaintexts = 0;
  const std::uint32_t first_seed = seed_to_replay().value_or(0);
  const std::uint32_t seeds = seed_to_replay() ? 1 : 20;
  for (std::uint32_t seed = first_seed; seed < first_seed + seeds; ++seed) {
    Dice dice(seed);
    CheckedCore core(make_core(GetParam(), options_for(seed)), seed);
    core.send({status_line_command(false)});
    for (int n = 0; n < 40; ++n) {
      const PatternFile file = random_file(dice, core.geometry().board);
      SCOPED_TRACE(testing::PrintToString(file.bytes));
      core.load(file);
      ++outcomes[core.status().fault];
      families.insert(core.status().rule.family);
      plaintexts += core.status().fault == Cause::none && file.bytes.starts_with("!Name");
    }
  }
  if (seed_to_replay()) return;
  EXPECT_EQ(outcomes.size(), 6U) << "some cause never came up";
  EXPECT_GT(outcomes[Cause::none], 200);
  EXPECT_EQ(families.size(), 4U) << "some family of rules never came up";
  EXPECT_GT(plaintexts, 15);
}

// Once framed, the picture of each of these shows every live cell.
INSTANTIATE_TEST_SUITE_P(, RandomFiles, testing::Values("quick", "serial", "deep", "one_word"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace life::test
