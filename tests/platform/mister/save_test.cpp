// Saves, through the file that each load mounts.
#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "life/files.hpp"
#include "mister.hpp"
#include "support/bgolly.hpp"

namespace life::test {
namespace {

const std::string save_path = "saves/Life/board.sav";
constexpr std::size_t bytes_a_write = 4096;

std::size_t text_length(const std::string& save) { return save.find('!') + 1; }

// Release 0.1.0 filled the last block with blanks, and had no spare.
std::string first_release_save(const World& world) {
  std::string file = rle_of(world);
  file.resize((file.size() + block_bytes - 1) / block_bytes * block_bytes, ' ');
  return file;
}

// A save's length decides how long it takes to simulate.
Board first_rows(const Board& board, int rows) {
  Board part(board.size());
  for (const Point cell : live_cells(board)) part.set(cell.x, cell.y, cell.y < rows);
  return part;
}

class MisterSave : public MisterTest {
 protected:
  std::string load_and_save(const World& world) {
    load("games/Life/board.rle", rle_of(world));
    return save(save_path);
  }

  [[nodiscard]] testing::AssertionResult holds(const std::string& save, const World& world) const {
    return same_world(world, world_from_rle(save, board_size()));
  }

  // Leaves nothing of the saved world in the core first.
  void reload() {
    load("other.rle", "#CXRLE Gen=7\nx = 1, y = 1, rule = B1/S1:T120,75\no!");
    firmware.load("Load pattern", save_path);
    settle();
  }

  // Saves `next` over `file`. Returns what each block left on the card.
  std::vector<std::string> history_of_save(const std::string& file, const World& next) {
    firmware.card[save_path] = file;
    firmware.keeps_history = true;
    const std::string saved = load_and_save(next);
    EXPECT_TRUE(holds(saved, next));
    EXPECT_TRUE(same_board(next.board, as_golly_reads(saved, board_size())));
    EXPECT_EQ(read_pattern({FileKind::rle, saved}).comments, "");
    return std::exchange(firmware.save_history, {});
  }

  // The old world must load from each file up to some point, and the new one from there on.
  void expect_old_then_new(const std::vector<std::string>& files, const World& previous,
                           const World& next) {
    bool is_new = false;
    for (std::size_t block = 0; block < files.size(); ++block) {
      // A write's first and last blocks stand for those between.
      if ((block + 1) % (bytes_a_write / block_bytes) > 1) continue;
      SCOPED_TRACE(block);
      load("cut.sav", files[block]);
      ASSERT_EQ(status().fault, Cause::none);
      is_new = is_new || shows(next);
      EXPECT_TRUE(shows(is_new ? next : previous));
      if (!is_torn(files[block])) {
        EXPECT_TRUE(holds(files[block], world()));
        EXPECT_TRUE(same_board(world().board, as_golly_reads(files[block], board_size())));
      }
    }
    EXPECT_TRUE(is_new);
  }

  [[nodiscard]] static bool is_torn(const std::string& file) { return file.starts_with('['); }

  // Its text takes so many writes, and differs from that of any other such world from the start.
  [[nodiscard]] World world_of(int writes, std::uint64_t generation) const {
    World world =
        chequered_world(board_size(), (writes - 1) * static_cast<int>(bytes_a_write) + 200);
    world.board.set(2 * static_cast<int>(generation) + 1, 0, true);
    world.generation = generation;
    return world;
  }

  [[nodiscard]] World longest_world() const {
    return chequered_world(board_size(), board_size().width * board_size().height);
  }
};

TEST_F(MisterSave, ReloadsWholeAndOpensInGolly) {
  start_paused();
  const World world{random_world(board_size()).board, parse_rule("B3458/S0167").rule, Edges::dead,
                    max_generation - 1};
  const std::string file = load_and_save(world);
  EXPECT_TRUE(holds(file, world));
  EXPECT_TRUE(same_board(world.board, as_golly_reads(file, board_size())));

  std::istringstream text(file.substr(0, text_length(file)));
  for (std::string line; std::getline(text, line);) EXPECT_LE(line.size(), 70);

  reload();
  EXPECT_TRUE(shows(world));
  EXPECT_EQ(firmware.value_of("Rule"), "From file");
  EXPECT_EQ(firmware.value_of("Edges"), "Dead");
}

TEST_F(MisterSave, KeepsLettersAndSuffixesSoThatGollyRunsTheSameGame) {
  start_paused();
  const Board patch = first_rows(random_world(board_size()).board, 5);
  // The last has letters in every count that can have them.
  for (const std::string rule : {"B3/S2-i34q", "B2/S013V", "B2/S34H",
                                 "B1c2ace3-jqr4aceijkn5ny6-k7e8/S01e2ikn3aceij4-wz5-a6ci7c"}) {
    SCOPED_TRACE(rule);
    const World saved{patch, parse_rule(rule).rule};
    const std::string file = load_and_save(saved);
    EXPECT_NE(file.find("rule = " + rule + ":T120,75\n"), std::string::npos) << file.substr(0, 200);
    EXPECT_TRUE(holds(file, saved));

    select("Step");
    const World in_golly{as_golly_reads(file, board_size())};
    EXPECT_TRUE(same_board(bgolly_advance(in_golly, rule, 1), world().board));
  }
}

TEST_F(MisterSave, WritesTheTextThatTheDocsDescribe) {
  start_paused();
  load("board.rle", "#CXRLE Pos=-50,-35 Gen=100\nx = 3, y = 3, rule = B2/S\nbo$2bo$3o!");
  std::string expected =
      "#CXRLE Pos=-60,-37 Gen=100\n"
      "x = 120, y = 75, rule = B2/S\n"
      "2$11bo$12bo$10b3o!\n";
  expected.resize(bytes_a_write, '\n');
  EXPECT_EQ(save(save_path), expected);
  EXPECT_EQ(save(save_path), expected + '\x1A' + expected.substr(1));
}

TEST_F(MisterSave, OpenEdgesComeBackWithEachCellInItsPlace) {
  start_paused();
  World world = random_world(board_size());
  world.edges = Edges::open;
  const std::string file = load_and_save(world);
  EXPECT_TRUE(same_board(world.board, as_golly_reads(file, board_size())));
  reload();
  EXPECT_TRUE(shows(world));
  EXPECT_EQ(status().edges, Edges::open);
}

TEST_F(MisterSave, KeepsEmptyAndFullBoardsAndTheirCorners) {
  start_paused();
  const auto [width, height] = board_size();
  const Board empty(board_size());
  Board full = empty;
  for (int y = 0; y < height; ++y) full.set_run(0, y, width);
  Board corners = empty;
  for (const int x : {0, width - 1}) {
    for (const int y : {0, height - 1}) corners.set(x, y, true);
  }

  for (const Board& board : {empty, full, corners}) {
    const std::string file = load_and_save({board});
    EXPECT_TRUE(holds(file, {board}));
    EXPECT_TRUE(same_board(board, as_golly_reads(file, board_size())));
  }
}

TEST_F(MisterSave, TheTextMayEndAnywhereInABlockOrAWrite) {
  start_paused();
  for (const std::size_t boundary : {block_bytes, bytes_a_write, 2 * bytes_a_write}) {
    // The cells leave the text a little short. Each digit of the generation then adds a character.
    const int trial_cells = static_cast<int>(boundary) - 100;
    const int excess = static_cast<int>(
        text_length(load_and_save(chequered_world(board_size(), trial_cells))) - boundary);
    World world = chequered_world(board_size(), trial_cells - excess - 7);
    std::size_t length = text_length(load_and_save(world));
    ASSERT_LT(length, boundary - 1);

    for (world.generation = 1; length <= boundary;) {
      world.generation *= 10;
      if (++length < boundary - 1) continue;
      firmware.card.erase(save_path);
      const std::string file = load_and_save(world);
      ASSERT_EQ(text_length(file), length);
      EXPECT_EQ(file.size(), (length + bytes_a_write - 1) / bytes_a_write * bytes_a_write);
      EXPECT_TRUE(holds(file, world));
      EXPECT_TRUE(save(save_path).starts_with(file)) << "by way of a spare";
    }
  }
}

TEST_F(MisterSave, ARunningGameIsSavedAtOneGenerationAndGoesOn) {
  start_paused();
  const World first = random_world(board_size());
  load("board.rle", rle_of(first));
  firmware.choose("Fast-forward", "On");
  choose("State", "Running");
  firmware.select("Save");
  monitor.run_until([&] { return status().activity == Activity::saving; });
  const std::uint64_t generation = status().generation;
  choose("Fast-forward", "Off");

  EXPECT_EQ(message(), "Saved");
  EXPECT_GT(generation, 0);
  EXPECT_TRUE(holds(firmware.card[save_path], after(first, generation)));
  EXPECT_EQ(generations_in(2), 2);
}

TEST_F(MisterSave, NeverTouchesTheLoadedFile) {
  start_paused();
  const World world = chequered_world(board_size(), 300);
  load("games/Life/a.rle", rle_of(world));
  save("saves/Life/a.sav");
  load("games/Life/b.mem", run_length_mem_of(world.board), "Load MEM");
  save("saves/Life/b.sav");
  load("games/Life/c.mem", raw_mem_of(world.board), "Load raw MEM");
  const std::string file = save("saves/Life/c.sav");

  EXPECT_TRUE(holds(file, world));
  const std::map<std::string, std::string> expected{
      {"games/Life/a.rle", rle_of(world)},
      {"games/Life/b.mem", run_length_mem_of(world.board)},
      {"games/Life/c.mem", raw_mem_of(world.board)},
      {"saves/Life/a.sav", file},
      {"saves/Life/b.sav", file},
      {"saves/Life/c.sav", file}};
  EXPECT_TRUE(firmware.card == expected);
}

TEST_F(MisterSave, AShorterSaveReplacesTheLongerOneThatWasLoaded) {
  start_paused();
  const std::string longer = load_and_save(longest_world());
  ASSERT_GT(longer.size(), 2 * bytes_a_write);
  reload();
  firmware.choose("Density", "5%");
  select("Random soup");
  const World sparse = world();

  const std::string file = save(save_path);
  ASSERT_LT(text_length(file), bytes_a_write);
  EXPECT_EQ(file.size(), longer.size() + bytes_a_write);
  EXPECT_EQ(read_pattern({FileKind::rle, file}).comments, "");
  EXPECT_TRUE(same_board(sparse.board, as_golly_reads(file, board_size())));
  reload();
  EXPECT_TRUE(shows(sparse));
}

TEST_F(MisterSave, ThereIsNowhereToSaveUntilAFileIsLoaded) {
  start_paused();
  select("Save");
  EXPECT_EQ(message(), "Nowhere to save yet\nLoad blank.rle once: the\nboard stays. Then Save");
  EXPECT_TRUE(firmware.card.empty());

  const World soup = world();
  load("games/Life/blank.rle", "x = 0, y = 0\n!");
  EXPECT_TRUE(shows(soup));
  select("Save");
  EXPECT_TRUE(holds(firmware.card["saves/Life/blank.sav"], soup));
}

TEST_F(MisterSave, AReadOnlySaveIsLeftAlone) {
  start_paused();
  firmware.read_only_files.insert(save_path);
  load(save_path, "o!");
  select("Save");
  EXPECT_EQ(message(), "Not saved\nThe .sav file is read-only");
  EXPECT_EQ(firmware.card[save_path], "o!");
}

TEST_F(MisterSave, TheConfirmationWaitsForTheMenuToClose) {
  start_paused();
  load("board.rle", rle_of(longest_world()));
  firmware.select("Save");
  monitor.run_until([&] { return !firmware.messages.empty(); });
  EXPECT_TRUE(wires.led_user.read());
  firmware.show_menu(true);
  settle();
  EXPECT_EQ(message(), "Saving");

  firmware.show_menu(false);
  settle();
  EXPECT_EQ(message(), "Saved");
}

TEST_F(MisterSave, ButtonsPressedDuringASaveDoNotSpoilIt) {
  start_paused();
  load("board.rle", rle_of(longest_world()));
  firmware.select("Save");
  monitor.run_until([&] { return status().activity == Activity::saving; });
  firmware.select("Save");
  firmware.choose("Rule", "Seeds");
  select("Reset");

  EXPECT_EQ(message(), "Saved");
  EXPECT_TRUE(holds(firmware.card[save_path], longest_world()));
  EXPECT_EQ(to_string(status().rule), "B2/S");
  EXPECT_EQ(status().mode, Mode::playing);
}

TEST_F(MisterSave, ALoadCutsAFirstSaveShortAndWhatWasWrittenIsRefused) {
  start_paused();
  load("board.rle", rle_of(longest_world()));
  firmware.select("Save");
  monitor.run_until([&] { return firmware.card.contains(save_path); });
  const World next = random_world(board_size());
  load("next.rle", rle_of(next));

  EXPECT_EQ(message(), "Not saved\nA load interrupted it");
  EXPECT_TRUE(shows(next));
  EXPECT_FALSE(firmware.card.contains("saves/Life/next.sav"));
  EXPECT_TRUE(holds(save("saves/Life/next.sav"), next));

  firmware.load("Load pattern", save_path);
  settle();
  EXPECT_TRUE(message().starts_with("Refused: format"));
  EXPECT_TRUE(shows(next));
}

TEST_F(MisterSave, ALoadThatCutsASaveShortLeavesThePreviousOne) {
  start_paused();
  const std::string previous = load_and_save(world_of(1, 1));
  load("board.rle", rle_of(longest_world()));
  firmware.select("Save");
  monitor.run_until([&] { return firmware.card[save_path] != previous; });
  firmware.load("Load pattern", save_path);
  settle();
  EXPECT_EQ(message(), "Not saved\nA load interrupted it");
  EXPECT_TRUE(shows(world_of(1, 1)));
}

TEST_F(MisterSave, PowerMayFailAtAnyBlockOfALongerSaveOverOneOfTheFirstRelease) {
  start_paused();
  const World previous = world_of(1, 1);
  const World next = world_of(3, 2);
  load(save_path, first_release_save(previous));
  EXPECT_TRUE(shows(previous));
  expect_old_then_new(history_of_save(first_release_save(previous), next), previous, next);
}

TEST_F(MisterSave, PowerMayFailAtAnyBlockOfAShorterSave) {
  start_paused();
  const World previous = world_of(3, 1);
  const World next = world_of(2, 2);
  expect_old_then_new(history_of_save(load_and_save(previous), next), previous, next);
}

TEST_F(MisterSave, PowerMayFailAgainInTheSaveOverATornFile) {
  start_paused();
  const World previous = world_of(2, 2);
  const World next = world_of(2, 3);
  const std::vector<std::string> history = history_of_save(load_and_save(world_of(1, 1)), previous);
  const auto torn = std::ranges::find_if(history, is_torn);
  ASSERT_NE(torn, history.end());
  EXPECT_THROW(static_cast<void>(as_golly_reads(*torn, board_size())), std::runtime_error);
  expect_old_then_new(history_of_save(*torn, next), previous, next);
}

TEST_F(MisterSave, AFileFromElsewhereIsKeptUntilTheNewTextIsWhole) {
  start_paused();
  const World previous = world_of(2, 1);
  const World next = world_of(1, 2);
  std::string file = rle_of(previous);
  file.insert(file.find('\n'), "\n#C Look!");
  ASSERT_NE(file.size() % block_bytes, 0);
  expect_old_then_new(history_of_save(file, next), previous, next);
}

TEST_F(MisterSave, AFileWithNoWholeTextIsReplaced) {
  start_paused();
  // This leaves end marks in the firmware's buffer, past the end of each file below.
  const std::string whole = load_and_save(longest_world());
  for (const char* first : {"?", "["}) {
    firmware.card[save_path] = whole;
    load_and_save(world_of(1, 1));
    const std::string cut = first + whole.substr(1, bytes_a_write - 1);
    load(save_path, cut);
    EXPECT_TRUE(message().starts_with("Refused: format"));
    EXPECT_EQ(history_of_save(cut, world_of(1, 2)).back().size(), bytes_a_write);
  }
}

TEST_F(MisterSave, SavingAgainAndAgainDoesNotGrowTheFile) {
  start_paused();
  load_and_save(world_of(2, 1));
  const std::size_t size = save(save_path).size();
  EXPECT_EQ(size, 4 * bytes_a_write);
  EXPECT_EQ(save(save_path).size(), size);
  EXPECT_EQ(load_and_save(world_of(2, 2)).size(), size);
}

TEST_F(MisterSave, AFullCardIsReportedAndKeepsThePreviousSave) {
  start_paused();
  const std::string full = "Not saved\nThe card is full or faulty";
  firmware.largest_file = 0;
  load("board.rle", rle_of(world_of(1, 1)));
  select("Save");
  EXPECT_EQ(message(), full);
  firmware.largest_file = bytes_a_write;
  save(save_path);

  // The new text needs room for two spares of two writes each.
  load("board.rle", rle_of(world_of(2, 2)));
  for (; firmware.largest_file < 5 * bytes_a_write; firmware.largest_file += bytes_a_write) {
    select("Save");
    EXPECT_EQ(message(), full);
    EXPECT_TRUE(holds(firmware.card[save_path], world_of(1, 1)));
  }
  EXPECT_TRUE(holds(save(save_path), world_of(2, 2)));
}

}  // namespace
}  // namespace life::test
