// Files on their way from the SD card to the screen.
#include "mister.hpp"
#include "small_mister.hpp"

namespace life::test {
namespace {

using MisterDownload = MisterTest;

const std::string glider = "x = 3, y = 3\nbo$2bo$3o!";

TEST_F(MisterDownload, LosesNoByteAtTheFastestRate) {
  start_paused();
  World expected = random_world(board_size());
  expected.generation = 250;
  load("soup.rle", rle_of(expected));
  EXPECT_TRUE(shows(expected));
  EXPECT_EQ(message(), "");
}

TEST_F(MisterDownload, LosesNoByteAtRandomRates) {
  start_paused();
  for (const int gap : {1, 5, 40}) {
    SCOPED_TRACE(gap);
    firmware.longest_gap = gap;
    const World expected = random_world(board_size(), gap);
    load("soup.rle", rle_of(expected));
    EXPECT_TRUE(shows(expected));
  }
}

// The loader takes nothing while a soup is being made, so the queue is sure to fill.
TEST_F(MisterDownload, TakesTheByteThatComesAfterWaitRises) {
  start_paused();
  for (const int gap : {0, 9}) {
    SCOPED_TRACE(gap);
    firmware.longest_gap = gap;
    const World expected = random_world(board_size(), gap);
    for (int soup = 0; soup < 3; ++soup) firmware.select("Random soup");
    load("soup.rle", rle_of(expected));
    EXPECT_GT(firmware.download().bytes_despite_wait, 0);
    EXPECT_TRUE(shows(expected));
  }
}

TEST_F(MisterDownload, KeepsUpWithTheFastestRateOnceTheLoadHasBegun) {
  start_paused();
  const World soup = random_world(board_size());
  // Only the end of a row or of a word of cells may cost anything.
  const int allowed = 2 * fastest_clocks_a_byte * board_size().height;

  load("soup.rle", rle_of(soup));
  EXPECT_LE(firmware.download().later_stalls(), allowed);
  load("soup.mem", run_length_mem_of(soup.board), "Load MEM");
  EXPECT_LE(firmware.download().later_stalls(), allowed);
  load("soup.mem", raw_mem_of(soup.board), "Load raw MEM");
  EXPECT_LE(firmware.download().later_stalls(), allowed);
}

TEST_F(MisterDownload, ShortFilesSentBackToBackLoadInTurn) {
  start_paused();
  firmware.card["first.rle"] = "x = 1, y = 1, rule = B2/S\no!";
  firmware.load("Load pattern", "first.rle");
  World expected = chequered_world(board_size(), 9);
  load("second.mem", run_length_mem_of(expected.board), "Load MEM");

  expected.rule = parse_rule("B2/S").rule;
  EXPECT_TRUE(shows(expected));
  EXPECT_EQ(firmware.value_of("Rule"), "Seeds");
}

TEST_F(MisterDownload, AFileLoadedDuringResetOutlastsIt) {
  start();
  firmware.hold_user_button(true);
  const World expected = random_world(board_size());
  load("soup.rle", rle_of(expected));
  EXPECT_TRUE(shows(expected));

  firmware.hold_user_button(false);
  settle();
  EXPECT_GT(status().generation, 0);
  EXPECT_TRUE(shows(after(expected, status().generation)));
}

TEST_F(MisterDownload, BootRomReplacesTheFirstSoupAndTheSavedRule) {
  World expected = random_world(board_size());
  expected.rule = parse_rule("B36/S23").rule;
  firmware.card["games/Life/boot.rom"] = rle_of(expected);
  start({{"Rule", "Maze"}, {"Density", "10%"}});

  EXPECT_GT(status().generation, 0);
  EXPECT_TRUE(shows(after(expected, status().generation)));
  EXPECT_EQ(firmware.value_of("Rule"), "HighLife");
  EXPECT_EQ(firmware.value_of("Density"), "10%");
}

TEST_F(MisterDownload, ABlankFileOpensPausedWhateverTheMenuSays) {
  const std::string blank = "x = 0, y = 0, rule = B3/S23\n!\n";
  firmware.card["games/Life/boot.rom"] = blank;
  start({{"State", "Running"}});
  EXPECT_EQ(generations_in(4), 0);
  EXPECT_EQ(firmware.value_of("State"), "Paused");

  // The late echo of a request made before the load still says Running.
  select("Reset");
  choose("Fast-forward", "On");
  firmware.follows_requests = false;
  type(Key::p);
  load("games/Life/blank.rle", blank);
  firmware.follows_requests = true;
  monitor.run_frames(4 * small_mister_geometry.patience);
  EXPECT_TRUE(shows({Board(board_size()), {}, Edges::open}));
  EXPECT_EQ(firmware.value_of("State"), "Paused");
}

TEST_F(MisterDownload, AnEmptyFileIsRefusedAndTheBoardStays) {
  start_paused();
  const World before = world();
  for (const auto& [item, path] : {std::pair{"Load pattern", "empty.rle"},
                                   {"Load MEM", "empty.mem"},
                                   {"Load raw MEM", "empty.mem"}}) {
    SCOPED_TRACE(item);
    load(path, "", item);
    EXPECT_TRUE(message().starts_with("Refused: format\n"));
    EXPECT_TRUE(shows(before));
  }
  load("glider.rle", glider);
  EXPECT_TRUE(shows(world_from_rle(glider, board_size(), Edges::open)));
}

TEST_F(MisterDownload, TheScreenNamesTheCauseOfARefusal) {
  start_paused();
  for (const auto& [cause, file] : {std::pair{"format", "<html>"},
                                    {"rule", "x = 1, y = 1, rule = B3/S23/4\no!"},
                                    {"topology", "x = 1, y = 1, rule = B3/S23:K120,75\no!"},
                                    {"too large", "x = 121, y = 1\no!"},
                                    {"state", "x = 2, y = 1\noC!"}}) {
    load("bad.rle", file);
    const std::string shown = message();
    EXPECT_EQ(shown.substr(0, shown.find('\n')), std::string("Refused: ") + cause);
  }
}

TEST_F(MisterDownload, AFaultInTheHeaderLeavesTheGameRunning) {
  start();
  const World before = world();
  load("bad.rle", "x = 1, y = 1, rule = Wireworld\n" + std::string(2000, 'o'));
  EXPECT_EQ(firmware.value_of("State"), "Running");
  EXPECT_EQ(generations_in(2), 2);
  EXPECT_TRUE(shows(after(before, status().generation - before.generation)));
}

TEST_F(MisterDownload, ALaterFaultPausesAndTheMenuSaysSo) {
  start();
  load("bad.rle", "x = 2, y = 2, rule = B36/S23\n2o$?");
  EXPECT_TRUE(shows({Board(board_size())}));
  EXPECT_EQ(firmware.value_of("State"), "Paused");
  EXPECT_EQ(firmware.value_of("Rule"), "Life");
  type(Key::enter);
  EXPECT_EQ(status().mode, Mode::playing);
}

TEST_F(MisterDownload, BothKindsOfMemLoadUnderTheMenusRule) {
  start_paused();
  firmware.choose("Rule", "HighLife");
  const Rule high_life = parse_rule("B36/S23").rule;

  const World first{random_world(board_size(), 1).board, high_life};
  load("first.mem", run_length_mem_of(first.board), "Load MEM");
  EXPECT_TRUE(shows(first));

  const World second{random_world(board_size(), 2).board, high_life};
  load("second.mem", raw_mem_of(second.board), "Load raw MEM");
  EXPECT_TRUE(shows(second));
  EXPECT_EQ(firmware.value_of("Rule"), "HighLife");
  EXPECT_EQ(message(), "");
}

TEST_F(MisterDownload, AMemOfTheWrongKindPointsToTheOtherEntry) {
  start_paused();
  const Board board = random_world(board_size()).board;
  load("raw.mem", raw_mem_of(board), "Load MEM");
  EXPECT_EQ(message(), "Refused: format\nNot a run-length MEM\nTry Load raw MEM");
  load("packed.mem", run_length_mem_of(board), "Load raw MEM");
  EXPECT_EQ(message(), "Refused: format\nNot a raw MEM\nTry Load MEM");
}

TEST_F(MisterDownload, APatternIsFramedAndTheMenuShowsItsZoom) {
  start_paused();
  firmware.type(Key::left);
  firmware.type(Key::down);
  load("glider.rle", glider);
  EXPECT_EQ(middle(), from_centre(0, 0));
  EXPECT_EQ(firmware.value_of("Zoom"), "8");
}

TEST_F(MisterDownload, ThePatternEntryAlsoTakesPlaintext) {
  start_paused();
  firmware.choose("Rule", "Seeds");
  load("games/Life/glider.cells", "!Name: Glider\n.O\n..O\nOOO\n");
  EXPECT_EQ(shape_of(world().board), shape_of(world_from_rle(glider, board_size()).board));
  EXPECT_EQ(firmware.value_of("Rule"), "Life");
  EXPECT_TRUE(shows(world_from_rle(save("saves/Life/glider.sav"), board_size(), Edges::open)));
}

}  // namespace
}  // namespace life::test
