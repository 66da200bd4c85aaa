// What the design asks before a reset, a load or a save could lose something.
#include <functional>

#include "mister.hpp"
#include "small_mister.hpp"

namespace life::test {
namespace {

const std::string asks_reset = "The drawing is not saved\nReset again to discard it";
const std::string asks_load = "The board is not saved\nSave it now or\nload again to discard it";
const std::string new_name = "The name has changed to that\nof the last file chosen";
const std::string asks_save = new_name + "\nSave again to overwrite\nthe .sav of that name";

class MisterGuard : public MisterTest {
 protected:
  void SetUp() override {
    start_paused();
    select("Clear");
  }

  // A few more cells each time.
  World draw() {
    firmware.use_mouse({.left = true});
    firmware.use_mouse({.left = true, .rightwards = 3});
    firmware.use_mouse({});
    settle();
    EXPECT_GT(status().population, 0);
    return world();
  }

  void load_blank() { load("games/Life/blank.rle", "x = 0, y = 0\n!"); }
  void load_other() { load("games/Life/other.rle", rle_of(other)); }

  [[nodiscard]] testing::AssertionResult holds(const std::string& name, const World& world) {
    const std::string& file = firmware.card["saves/Life/" + name + ".sav"];
    return same_board(world.board, world_from_rle(file, board_size()).board);
  }

  const World other = chequered_world(board_size(), 50);
};

TEST_F(MisterGuard, EitherResetAsksOnceOverADrawing) {
  const std::function<void()> from_menu = [&] { select("Reset"); };
  const std::function<void()> from_button = [&] {
    firmware.hold_user_button(true);
    monitor.run_frames(3);
    firmware.hold_user_button(false);
    settle();
  };
  for (const std::function<void()>& reset : {from_menu, from_button}) {
    choose("State", "Paused");
    select("Clear");
    const World drawing = draw();
    reset();
    EXPECT_EQ(message(), asks_reset);
    EXPECT_TRUE(shows(drawing));

    reset();
    EXPECT_EQ(message(), "");
    EXPECT_GT(status().population, 500);
    EXPECT_EQ(status().mode, Mode::playing);
  }
}

TEST_F(MisterGuard, EachKindOfLoadAsksOnceOverADrawing) {
  for (const auto& [item, path, bytes] : {std::tuple{"Load pattern", "a.rle", rle_of(other)},
                                          {"Load MEM", "a.mem", run_length_mem_of(other.board)},
                                          {"Load raw MEM", "a.mem", raw_mem_of(other.board)}}) {
    const World drawing = draw();
    load(path, bytes, item);
    EXPECT_EQ(message(), asks_load);
    EXPECT_TRUE(shows(drawing));

    load(path, bytes, item);
    EXPECT_EQ(message(), "");
    EXPECT_TRUE(shows(other));
  }
}

TEST_F(MisterGuard, AStrokeOrAnotherRequestWithdrawsTheQuestion) {
  draw();
  select("Reset");
  const World drawing = draw();
  select("Reset");
  load_other();
  select("Reset");
  EXPECT_TRUE(shows(drawing));
}

TEST_F(MisterGuard, AQuestionLapsesButNotWhileTheMenuIsOpen) {
  const int frames = 4 * small_mister_geometry.patience;
  const World drawing = draw();
  load_other();
  monitor.run_frames(frames);
  load_other();
  EXPECT_TRUE(shows(drawing));

  monitor.run_frames(frames - 20);
  firmware.show_menu(true);
  monitor.run_frames(40);
  load_other();
  EXPECT_TRUE(shows(other));
}

TEST_F(MisterGuard, ARefusedFileLeavesTheDrawingGuarded) {
  const World drawing = draw();
  load("bad.rle", "<html>");
  load("bad.rle", "<html>");
  EXPECT_TRUE(message().starts_with("Refused"));
  load_other();
  EXPECT_EQ(message(), asks_load);
  EXPECT_TRUE(shows(drawing));
}

TEST_F(MisterGuard, ASavedDrawingNeedsNoQuestionButOneThatFailedToSaveDoes) {
  load_blank();
  draw();
  firmware.largest_file = 0;
  select("Save");
  select("Reset");
  EXPECT_EQ(message(), asks_reset);

  firmware.largest_file = std::string::npos;
  save("saves/Life/blank.sav");
  load_other();
  EXPECT_TRUE(shows(other));
}

TEST_F(MisterGuard, AStrokeMadeWhileTheSaveIsWrittenIsNotSaved) {
  load_blank();
  const World saved = draw();
  save("saves/Life/blank.sav");
  firmware.select("Save");
  monitor.run_until([&] { return status().activity == Activity::saving; });
  monitor.run_until([&] { return status().activity == Activity::none; });
  firmware.use_mouse({.left = true, .downwards = 16});
  firmware.use_mouse({});
  monitor.run_until([&] { return world().board != saved.board; });
  ASSERT_TRUE(wires.led_user.read());
  settle();
  EXPECT_EQ(message(), "Saved");

  select("Reset");
  EXPECT_EQ(message(), asks_reset);
}

TEST_F(MisterGuard, ADrawingBegunAtPowerUpIsSavedAsTheScreenSays) {
  const World drawing = draw();
  select("Save");
  EXPECT_EQ(message(), "Nowhere to save yet\nLoad blank.rle once: the\nboard stays. Then Save");
  load_blank();
  select("Save");
  EXPECT_EQ(message(), "Saved\n" + new_name);
  EXPECT_TRUE(holds("blank", drawing));
  EXPECT_TRUE(shows(drawing));
}

TEST_F(MisterGuard, ANewDrawingAsksBeforeItOverwritesAnEarlierOne) {
  firmware.card["saves/Life/blank.sav"] = rle_of(other);
  load_blank();
  const World drawing = draw();
  select("Save");
  EXPECT_EQ(message(), "An earlier drawing has this\nname. Save again to\noverwrite it");
  EXPECT_TRUE(holds("blank", other));
  select("Save");
  EXPECT_TRUE(holds("blank", drawing));
  const World more = draw();
  select("Save");
  EXPECT_TRUE(holds("blank", more));
}

TEST_F(MisterGuard, AfterADeclinedLoadSaveAsksBeforeItOverwrites) {
  firmware.card["saves/Life/other.sav"] = rle_of(other);
  load_blank();
  const World drawing = draw();
  load_other();
  select("Save");
  EXPECT_EQ(message(), asks_save);
  EXPECT_EQ(firmware.card["saves/Life/other.sav"], rle_of(other));

  select("Save");
  EXPECT_EQ(message(), "Saved\n" + new_name);
  EXPECT_TRUE(holds("other", drawing));
  select("Save");
  EXPECT_EQ(message(), "Saved");
}

TEST_F(MisterGuard, AfterARefusedLoadSaveNamesTheChangeAndAsksBeforeItOverwrites) {
  load_other();
  load("games/Life/bad.rle", "<html>");
  select("Save");
  EXPECT_EQ(message(), "Saved\n" + new_name);
  EXPECT_TRUE(holds("bad", other));

  select("Clear");
  load("games/Life/bad.rle", "<html>");
  select("Save");
  EXPECT_EQ(message(), asks_save);
  EXPECT_TRUE(holds("bad", other));
  select("Save");
  EXPECT_TRUE(holds("bad", world()));
}

}  // namespace
}  // namespace life::test
