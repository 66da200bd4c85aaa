// What the XL core adds: its memory port, its menu entries, and boards that change their size.
#include <span>

#include "ddram.hpp"
#include "life/core/xl.hpp"
#include "mister.hpp"
#include "platform/support/seed.hpp"
#include "xl_mister.hpp"

namespace life::test {
namespace {

class MisterXl : public testing::Test, public Mister {
 protected:
  MisterXl()
      : Mister(xl_mister_geometry, wire_up<Vxl_mister>),
        ddram("ddram", wires,
              {.seed = test_seed(), .clocks_between_stalls = 5000, .longest_stall = 500}) {}

  [[nodiscard]] Size present_size() const { return world().board.size(); }

  void pass_clocks(int count) { sc_core::sc_start(count * wires.clock.period()); }

  void run_until_high(const Wires::Bit& wire) {
    for (int clock = 0; !wire.read(); ++clock) {
      ASSERT_LT(clock, 10 * xl_mister_geometry.raster.frame_clocks()) << "the port stays idle";
      pass_clocks(1);
    }
  }

  // Passes follow each other without a rest.
  void start_busy() {
    start({{"Show mode", "Off"}, {"New board size", "256x256"}});
    choose("Fast-forward", "On");
  }

  // The monitor compares the picture, and so the cells in the memory, with the model.
  void expect_a_running_soup() {
    EXPECT_EQ(status().mode, Mode::playing);
    EXPECT_GT(generations_in(6), 0);
    EXPECT_GT(status().population, 0);
  }

  void turn_wheel(int steps) {
    firmware.use_mouse({.wheel = steps});
    monitor.run_frames(14);
  }

  Ddram ddram;
};

TEST_F(MisterXl, StartsOnARunningSoupOfTheSavedSize) {
  start({{"New board size", "256x256"}});
  EXPECT_EQ(present_size(), (Size{256, 256}));
  EXPECT_TRUE(status().showing);
  expect_a_running_soup();
}

TEST_F(MisterXl, AHeldUserButtonMakesOneSoupAndKeepsItStill) {
  start({{"Show mode", "Off"}});
  firmware.hold_user_button(true);
  monitor.run_frames(12);
  const std::uint64_t moved = ddram.memory.words_moved();
  monitor.run_frames(4);
  EXPECT_EQ(ddram.memory.words_moved(), moved);
  EXPECT_EQ(status().generation, 0U);

  firmware.hold_user_button(false);
  settle();
  expect_a_running_soup();
}

TEST_F(MisterXl, EachSizeInTheMenuIsThatOfTheNextBoard) {
  start_paused();
  const std::vector<std::string> sizes = firmware.menu.status_item("New board size").values;
  for (const std::string& size : std::span(sizes).subspan(1)) {
    const Size before = present_size();
    choose("New board size", size);
    EXPECT_EQ(present_size(), before);
    select("Clear");
    EXPECT_EQ(to_string(present_size()), size);
    EXPECT_EQ(firmware.value_of("New board size"), size);
  }

  // The first entry stands for the design's parameters.
  EXPECT_EQ(sizes.front(), to_string(xl_default_size));
  choose("New board size", sizes.front());
  select("Clear");
  EXPECT_EQ(present_size(), xl_mister_geometry.board);
}

TEST_F(MisterXl, Runs192GenerationsASecondUntilAnotherSpeedIsChosen) {
  start({{"Speed", "192 a second"}, {"Show mode", "Off"}});
  EXPECT_EQ(status().settings.rate, 192);
  const std::uint64_t before = world().generation;
  monitor.run_frames(60);
  EXPECT_NEAR(static_cast<double>(world().generation - before), 192, 4);  // a pass may be owed
  EXPECT_EQ(firmware.value_of("Speed"), "192 a second");

  type(Key::minus);
  EXPECT_EQ(status().settings.rate, 0);
  EXPECT_EQ(firmware.value_of("Speed"), "2");
  choose("Speed", "192 a second");
  EXPECT_EQ(status().settings.rate, 192);
  choose("Speed", "1/2");
  EXPECT_EQ(status().settings.rate, 0);
  EXPECT_EQ(firmware.value_of("Speed"), "1/2");
}

TEST_F(MisterXl, TheMenuSetsAndFollowsEveryZoom) {
  start_paused();
  for (const auto& [zoom, code] :
       {std::pair{"1/4", -1}, {"1/2", 0}, {"2", 2}, {"64", 7}, {"1/8", -2}, {"1/16", -3}}) {
    choose("Zoom", zoom);
    EXPECT_EQ(status().zoom.code, code);
    EXPECT_EQ(firmware.value_of("Zoom"), zoom);
  }
  for (const char* zoom : {"1/8", "1/4", "1/2", "1"}) {
    type(Key::i);
    EXPECT_EQ(firmware.value_of("Zoom"), zoom);
  }
  EXPECT_EQ(firmware.value_of("New board size"), "2240x1125");
}

TEST_F(MisterXl, TheWheelLetsGoWhereTheWholeBoardFits) {
  start({{"Show mode", "Off"}, {"New board size", "256x256"}});
  turn_wheel(63);
  EXPECT_EQ(firmware.value_of("Zoom"), "1/8");
  type(Key::i);
  monitor.run_frames(3);
  EXPECT_EQ(firmware.value_of("Zoom"), "1/4");
  turn_wheel(-3);
  EXPECT_EQ(firmware.value_of("Zoom"), "2");

  choose("New board size", "1024x1024");
  select("Clear");
  turn_wheel(63);
  EXPECT_EQ(firmware.value_of("Zoom"), "1/16");
}

TEST_F(MisterXl, ASaveHasTheBoardsSizeAndGenerationThoughThePictureLags) {
  start_paused();
  const World first{chequered_world({192, 90}, 1000).board, parse_rule("B36/S234").rule,
                    Edges::dead, 1000};
  load("games/LifeXL/board.rle", rle_of(first));
  EXPECT_TRUE(shows(first));

  choose("Fast-forward", "On");
  choose("State", "Running");
  firmware.select("Save");
  monitor.run_until([&] { return status().activity == Activity::saving; });
  const World saved = after(first, world().generation - first.generation);
  EXPECT_LT(status().generation, saved.generation);
  settle();
  EXPECT_EQ(message(), "Saved");
  const std::string file = firmware.card.at("saves/LifeXL/board.sav");
  EXPECT_TRUE(same_world(saved, world_from_rle(file, saved.board.size())));
  EXPECT_TRUE(same_board(saved.board, as_golly_reads(file, saved.board.size())));

  choose("State", "Paused");
  select("Clear");
  EXPECT_EQ(present_size(), xl_mister_geometry.board);
  load("saves/LifeXL/board.sav", file);
  EXPECT_TRUE(shows(saved));
}

TEST_F(MisterXl, APatternGetsRoomAndAMemIsCentred) {
  start_paused();
  load("wide.rle", "x = 200, y = 1\n200o!");
  EXPECT_EQ(present_size(), (Size{384, 129}));

  Board cells(default_board_size);
  cells.set_run(0, 0, 3);
  load("first.mem", run_length_mem_of(cells), "Load MEM");
  Board expected(xl_default_size);
  expected.set_run(20, 0, 3);
  EXPECT_TRUE(shows({expected}));
}

TEST_F(MisterXl, ASaveOfTheLifeCoreIsCentredAndTheScreenSaysSo) {
  start_paused();
  Board expected(xl_default_size);
  expected.set_run(20, 0, 3);
  expected.set(2219, 1124, true);
  for (const auto& [grid, edges] :
       {std::pair{":T2200,1125", Edges::torus}, {":P2200,1125", Edges::dead}, {"", Edges::open}}) {
    load("saves/Life/board.sav", std::string("#CXRLE Pos=-1100,-562 Gen=250\n") +
                                     "x = 2200, y = 1125, rule = B3/S23" + grid +
                                     "\n3o1124$2199bo!\n");
    EXPECT_TRUE(shows({expected, {}, edges, 250}));
    EXPECT_EQ(message(), "Centred on 2240x1125\nIts board was 2200x1125");
  }
  load("cell.rle", "o!");
  EXPECT_EQ(message(), "");
}

TEST_F(MisterXl, ARefusalSaysWhatThisCoreNeeds) {
  start_paused();
  load("narrow.rle", "x = 1, y = 1, rule = B3/S23:T2199,1125\no!");
  EXPECT_NE(message().find("multiple of 64"), std::string::npos);
  load("no-header.rle", "150o!");
  EXPECT_NE(message().find("Try a larger New board size"), std::string::npos);

  choose("New board size", "256x256");
  load("no-header.rle", "150o!");
  EXPECT_EQ(message(), "");
  EXPECT_EQ(world().board.population(), 150);
}

TEST_F(MisterXl, AResetOrALoadInMidPassAbandonsNoBurst) {
  start_busy();
  run_until_high(wires.ddram_we);
  wires.user_button.write(true);
  monitor.run_frames(1);
  wires.user_button.write(false);
  settle();
  expect_a_running_soup();

  choose("Fast-forward", "On");
  const World loaded = random_world({64, 40});
  load("soup.rle", rle_of(loaded));
  choose("State", "Paused");
  EXPECT_TRUE(shows(after(loaded, world().generation)));
}

TEST_F(MisterXl, LeavesTheMemoryAloneUntilTheFrameworksResetIsOver) {
  wires.reset.write(true);
  power_on();
  for (int clock = 0; clock < 3 * xl_mister_geometry.raster.frame_clocks(); ++clock) {
    ASSERT_FALSE(wires.ddram_rd.read() || wires.ddram_we.read());
    pass_clocks(1);
  }
  wires.reset.write(false);
  start();
  expect_a_running_soup();
}

TEST_F(MisterXl, RecoversFromAFrameworkResetThatSwallowsARead) {
  start_busy();
  for (int resets = 0; ddram.swallowed_reads < 3 || resets < 6; ++resets) {
    ASSERT_LT(resets, 30) << "no read was swallowed";
    run_until_high(resets % 2 == 0 ? wires.ddram_rd : wires.ddram_we);
    wires.reset.write(true);
    pass_clocks(5000);
    EXPECT_FALSE(ddram.memory.is_in_burst());
    wires.reset.write(false);
    pass_clocks(1000);
    settle();
    EXPECT_EQ(present_size(), (Size{256, 256}));
    expect_a_running_soup();
  }
}

}  // namespace
}  // namespace life::test
