// Saves, through the file that each load mounts.
#include <sstream>

#include "life/files.hpp"
#include "saving.hpp"
#include "support/bgolly.hpp"

namespace life::test {
namespace {

std::size_t text_length(const std::string& save) { return save.find('!') + 1; }

// A save's length decides how long it takes to simulate.
Board first_rows(const Board& board, int rows) {
  Board part(board.size());
  for (const Point cell : live_cells(board)) part.set(cell.x, cell.y, cell.y < rows);
  return part;
}

class MisterSave : public SavingTest {
 protected:
  // Leaves nothing of the saved world in the core first.
  void reload() {
    load("other.rle", "#CXRLE Gen=7\nx = 1, y = 1, rule = B1/S1:T120,75\no!");
    firmware.load("Load pattern", save_path);
    settle();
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

}  // namespace
}  // namespace life::test
