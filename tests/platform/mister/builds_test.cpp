// The design at its real size, and as the docs suggest if timing fails.
#include <algorithm>
#include <iostream>

#include "mister.hpp"
#include "real_mister.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"
#include "ungated_mister.hpp"

namespace life::test {
namespace {

void expect_top_speed(Mister& mister, int generations) {
  mister.start({{"Speed", "64"}});
  const World before = mister.world();
  mister.monitor.run_frames(2);
  EXPECT_TRUE(mister.shows(after(before, 2 * generations)));
}

using MisterFourStages = MisterTest;

TEST_F(MisterFourStages, Reach16GenerationsAFrame) { expect_top_speed(*this, 16); }

// Here every clock runs all the time, as on the FPGA. At 30 frames a second the core has the
// host's rate. A pixel lasts three clocks.
class MisterEightStages : public testing::Test, public Mister {
 protected:
  MisterEightStages() : Mister(ungated_mister_geometry, wire_up<Vungated_mister>) {}
};

TEST_F(MisterEightStages, Reach32GenerationsAFrame) { expect_top_speed(*this, 32); }

TEST_F(MisterEightStages, MarkEachPixelOnceAndHaveTheModesAspect) {
  start();
  int since_mark = 0, marks = 0;
  for (int clock = 0; clock < 300; ++clock) {
    sc_core::sc_start(wires.clock.period());
    ++since_mark;
    if (!wires.ce_pixel.read()) continue;
    EXPECT_TRUE(++marks == 1 || since_mark == 3) << clock;
    since_mark = 0;
  }
  EXPECT_EQ(marks, 100);
  EXPECT_EQ(wires.video_arx.read(), 2U);
  EXPECT_EQ(wires.video_ary.read(), 3U);
}

TEST_F(MisterEightStages, LoadStepAndSave) {
  start_paused();
  const World first = random_world(board_size());
  load("soup.rle", rle_of(first));
  select("Step");
  EXPECT_TRUE(shows(after(first, 1)));
  EXPECT_TRUE(
      same_world(after(first, 1), world_from_rle(save("saves/Life/soup.sav"), board_size())));
}

// A frame takes seconds, so these tests wait for no more frames than they must.
class MisterRealSize : public testing::Test, public Mister {
 protected:
  MisterRealSize() : Mister(real_mister_geometry, wire_up<Vreal_mister>) {}

  // Returns after the first frame that shows the file.
  void send(const RealPattern& pattern) {
    const std::string path = pattern.path.filename();
    firmware.card[path] = read_file(pattern.path);
    firmware.load(pattern.is_mem() ? "Load MEM" : "Load pattern", path);
    monitor.run_until([&] { return status().activity == Activity::loading; });
    monitor.run_until([&] { return status().activity == Activity::none; });

    const std::int64_t later = firmware.download().later_stalls();
    std::cout << path << ": " << firmware.card[path].size() << " bytes, stalled for " << later
              << " clocks after the load began\n";
    // Filling the board takes two clocks a word; a row's end may cost as much as two bytes.
    const auto [width, height] = board_size();
    EXPECT_LE(later, (2 * width / real_mister_geometry.lanes + 2 * fastest_clocks_a_byte) * height);
  }

  void expect_cell_for_cell(const RealPattern& pattern) {
    SCOPED_TRACE(pattern.path);
    send(pattern);
    std::string cells;
    for (const unsigned char run : read_file(pattern.path)) {
      cells.append(run % 128 + 1, static_cast<char>(run / 128));
    }
    EXPECT_TRUE(cells == raw_mem_of(world().board));
    EXPECT_EQ(status().population, pattern.population);
  }
};

// One test, because start-up alone takes four frames.
TEST_F(MisterRealSize, LoadsTheFirstCoresBoardsThenPlaysAndSavesAGun) {
  power_on();
  firmware.start_core();
  firmware.choose("State", "Paused");
  firmware.choose("Speed", "64");

  for (const RealPattern& pattern : real_patterns()) {
    // Between them, those that are as high or as wide as can be reach all four edges.
    const bool spans_board =
        pattern.size.height == board_size().height || pattern.size.width >= board_size().width - 1;
    if (pattern.is_mem() && spans_board && shared_patterns_present()) expect_cell_for_cell(pattern);
  }

  const std::vector<RealPattern> patterns = real_patterns_for_default_core();
  const RealPattern& gun = *std::ranges::find(patterns, false, &RealPattern::shared);
  send(gun);

  firmware.type(Key::enter);
  monitor.run_frames(1);
  firmware.type(Key::enter);
  firmware.select("Save");
  monitor.run_until([&] { return status().activity == Activity::saving; });
  monitor.run_until([&] { return !wires.led_user.read(); });

  World expected = world_from_rle(read_file(gun.path), board_size(), Edges::open);
  // The gun stays far from the edges, where Golly has no open ones.
  expected.board = bgolly_advance({expected.board, expected.rule, Edges::dead}, 64);
  expected.generation += 64;
  EXPECT_TRUE(shows(expected));
  const std::string& file = firmware.card.at("saves/Life/" + gun.path.stem().string() + ".sav");
  EXPECT_TRUE(same_world(expected, world_from_rle(file, board_size(), Edges::open)));
  EXPECT_TRUE(same_board(expected.board, as_golly_reads(file, board_size())));
}

}  // namespace
}  // namespace life::test
