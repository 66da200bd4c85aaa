// A save that a load, a power cut or a full card stops must leave the previous one readable.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "saving.hpp"
#include "support/bgolly.hpp"

namespace life::test {
namespace {

// Release 0.1.0 filled the last block with blanks, and had no spare.
std::string first_release_save(const World& world) {
  std::string file = rle_of(world);
  file.resize((file.size() + block_bytes - 1) / block_bytes * block_bytes, ' ');
  return file;
}

class MisterFailedSave : public SavingTest {
 protected:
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
};

TEST_F(MisterFailedSave, ALoadCutsAFirstSaveShortAndWhatWasWrittenIsRefused) {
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

TEST_F(MisterFailedSave, ALoadThatCutsASaveShortLeavesThePreviousOne) {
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

TEST_F(MisterFailedSave, PowerMayFailAtAnyBlockOfALongerSaveOverOneOfTheFirstRelease) {
  start_paused();
  const World previous = world_of(1, 1);
  const World next = world_of(3, 2);
  load(save_path, first_release_save(previous));
  EXPECT_TRUE(shows(previous));
  expect_old_then_new(history_of_save(first_release_save(previous), next), previous, next);
}

TEST_F(MisterFailedSave, PowerMayFailAtAnyBlockOfAShorterSave) {
  start_paused();
  const World previous = world_of(3, 1);
  const World next = world_of(2, 2);
  expect_old_then_new(history_of_save(load_and_save(previous), next), previous, next);
}

TEST_F(MisterFailedSave, PowerMayFailAgainInTheSaveOverATornFile) {
  start_paused();
  const World previous = world_of(2, 2);
  const World next = world_of(2, 3);
  const std::vector<std::string> history = history_of_save(load_and_save(world_of(1, 1)), previous);
  const auto torn = std::ranges::find_if(history, is_torn);
  ASSERT_NE(torn, history.end());
  EXPECT_THROW(static_cast<void>(as_golly_reads(*torn, board_size())), std::runtime_error);
  expect_old_then_new(history_of_save(*torn, next), previous, next);
}

TEST_F(MisterFailedSave, AFileFromElsewhereIsKeptUntilTheNewTextIsWhole) {
  start_paused();
  const World previous = world_of(2, 1);
  const World next = world_of(1, 2);
  std::string file = rle_of(previous);
  file.insert(file.find('\n'), "\n#C Look!");
  ASSERT_NE(file.size() % block_bytes, 0);
  expect_old_then_new(history_of_save(file, next), previous, next);
}

TEST_F(MisterFailedSave, AFileWithNoWholeTextIsReplaced) {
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

TEST_F(MisterFailedSave, SavingAgainAndAgainDoesNotGrowTheFile) {
  start_paused();
  load_and_save(world_of(2, 1));
  const std::size_t size = save(save_path).size();
  EXPECT_EQ(size, 4 * bytes_a_write);
  EXPECT_EQ(save(save_path).size(), size);
  EXPECT_EQ(load_and_save(world_of(2, 2)).size(), size);
}

TEST_F(MisterFailedSave, AFullCardIsReportedAndKeepsThePreviousSave) {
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
