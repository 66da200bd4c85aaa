// The size that a file gives the XL core's board.
#include <fmt/core.h>

#include <map>

#include "rtl/random_files.hpp"
#include "rtl/xl_core.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

class XlLoader : public XlTest {
 protected:
  XlLoader() : XlTest({.megabytes_per_second = 1200}) {}

  Cause load(const std::string& bytes, FileKind kind = FileKind::rle) {
    core.load({kind, bytes});
    return core.status().fault;
  }
};

TEST_F(XlLoader, TakesTheSizeFromTheGridTheHeaderOrTheChoice) {
  core.send({board_command({256, 140})});
  const std::map<std::string, Size> sizes{
      {"x = 3, y = 1, rule = B3/S23:T64,1\n3o!", {64, 1}},
      {"x = 3, y = 1, rule = B3/S23:P128\n3o!", {128, 128}},
      {"x = 3, y = 1, rule = B3/S23:T16384,2\n3o!", {16384, 2}},
      {"x = 300, y = 1, rule = B3/S23:T0,5\n3o!", {448, 5}},
      {"x = 3, y = 20, rule = B3/S23:T64,0\n3o!", {64, 148}},
      {"x = 128, y = 12\n3o!", {256, 140}},
      {"x = 129, y = 13\n3o!", {320, 141}},
      {"x = 16384, y = 1, rule = B3/S23:T0,1\n3o!", {16384, 1}},
      {"x = 3, y = 16300, rule = B3/S23:T64,0\n3o!", {64, 16384}},
      {"x = 3, y = 1, rule = B3/S23:T2200,1125\n3o!", {2240, 1125}},
      {"x = 2200, y = 1125\n3o!", {2240, 1125}},
      {"x = 2240, y = 1125\n3o!", {2240, 1125}},
      {"x = 0, y = 0\n3o!", {256, 140}},
      {"3o!", {256, 140}},
      {"!Name: blinker\nOOO\n", {256, 140}}};
  for (const auto& [text, size] : sizes) {
    EXPECT_EQ(load(text), Cause::none) << text;
    EXPECT_EQ(core.report().board, size) << text;
  }
}

TEST_F(XlLoader, TakesAFileThatWasOnOfferWhileTheLastOneFilledItsBoard) {
  // With no end mark, the board is filled after the file's last beat.
  core.driver().offer({FileKind::rle, "x = 3, y = 1, rule = B3/S23:T4096,400\n3o"});
  core.driver().offer({FileKind::rle, "x = 2, y = 1, rule = B3/S23:T64,7\n2o!"});
  core.frames_until([&] { return core.status().population == 2; });
  EXPECT_EQ(core.report().board, (Size{64, 7}));
}

TEST_F(XlLoader, ALateFaultLeavesTheSizeChosenAtTheStartUnlessAClearFollows) {
  for (const bool clears : {false, true}) {
    core.send({board_command({192, 7})});
    core.driver().offer({FileKind::rle, "x = 300, y = 300\no?"});
    core.frames_until([&] { return core.status().activity == Activity::loading; });
    core.send({board_command({64, 9})});
    if (clears) core.send({clear_command()});
    core.frames_until([&] { return core.status().activity == Activity::none; });
    EXPECT_EQ(core.status().fault, Cause::format);
    EXPECT_EQ(core.report().board, (clears ? Size{64, 9} : Size{192, 7}));
  }
}

TEST_F(XlLoader, FramesAPatternAlikeWhenTheMemoryHoldsItUp) {
  std::string text = "x = 64, y = 400, rule = B3/S23:T64,400\n";
  for (int row = 0; row < 400; ++row) text += "60b4o$";
  ASSERT_EQ(load(text), Cause::none);
  const Point corner = core.report().shown_corner;
  settle();
  memory().stall(std::uint64_t{5} * frame_clocks());
  ASSERT_EQ(load(text), Cause::none);
  EXPECT_EQ(core.report().shown_corner, corner);
}

TEST_F(XlLoader, RefusesWhatItCannotHoldAndKeepsItsBoard) {
  ASSERT_EQ(load("x = 3, y = 1, rule = B3/S23:T64,7\n3o!"), Cause::none);
  const World before = core.save();
  const std::map<std::string, Cause> causes{
      {"x = 3, y = 1, rule = B3/S23:T100,64", Cause::topology},
      {"x = 3, y = 1, rule = B3/S23:T16448,1", Cause::topology},
      {"x = 3, y = 1, rule = B3/S23:T64,16385", Cause::topology},
      {"x = 3, y = 1, rule = B3/S23:T65600,1", Cause::topology},
      {"x = 65, y = 1, rule = B3/S23:T64,1", Cause::too_large},
      {"x = 16385, y = 1", Cause::too_large},
      {"x = 1, y = 65537", Cause::too_large}};
  for (const auto& [header, cause] : causes) EXPECT_EQ(load(header + "\n3o!"), cause) << header;
  EXPECT_TRUE(same_world(before, core.save()));
}

TEST_F(XlLoader, AgreesWithTheReaderOnRandomFiles) {
  Dice dice(1);
  std::map<Cause, int> outcomes;
  for (int n = 0; n < 300; ++n) {
    const PatternFile file = random_small_file(dice, core.geometry());
    SCOPED_TRACE(testing::PrintToString(file.bytes));
    ++outcomes[load(file.bytes, file.kind)];
    core.frames(3);
  }
  EXPECT_EQ(outcomes.size(), 6U) << "some cause never came up";
}

// Runs that cross the ends of rows, and a live cell in each corner.
std::string run_length_mem(int extra_cells) {
  std::string bytes;
  const auto add = [&](bool alive, int cells) {
    for (; cells > 0; cells -= 128) {
      bytes += static_cast<char>((alive ? 0x80 : 0) | (std::min(cells, 128) - 1));
    }
  };
  add(true, 1);
  add(false, 2198);
  add(true, 3);
  add(false, 2200 * 1124 - 2202 - 1);
  add(true, 2);
  add(false, 2198 + extra_cells);
  add(true, 1);
  return bytes;
}

TEST_F(XlLoader, CentresAMem) {
  ASSERT_EQ(load(run_length_mem(0), FileKind::mem_run_length), Cause::none);
  EXPECT_EQ(core.report().board, xl_default_size);
  core.send({board_command({2304, 1128})});
  ASSERT_EQ(load(run_length_mem(0), FileKind::mem_run_length), Cause::none);
  settle();
  EXPECT_EQ(core.status().population, 7U);
  EXPECT_EQ(core.model().world().board.live_box(), (Box{{52, 2}, {2200, 1125}}));
  core.send({zoom_command({1}), view_x_command(2200), view_y_command(1110)});
  settle();
}

TEST_F(XlLoader, AMemRaisesOnlyTheSideThatIsTooShortForIt) {
  core.send({board_command({2304, 64})});
  ASSERT_EQ(load(run_length_mem(0), FileKind::mem_run_length), Cause::none);
  EXPECT_EQ(core.report().board, (Size{2304, 1125}));
  core.send({board_command({64, 1126})});
  ASSERT_EQ(load(run_length_mem(0), FileKind::mem_run_length), Cause::none);
  EXPECT_EQ(core.report().board, (Size{2240, 1126}));
}

TEST_F(XlLoader, RefusesAMemOfAnotherLength) {
  for (const int extra_cells : {-1, 1, 64}) {
    EXPECT_EQ(load(run_length_mem(extra_cells), FileKind::mem_run_length), Cause::format);
    EXPECT_EQ(core.report().board, core.geometry().board);
  }
  EXPECT_EQ(load(std::string(5000, '\1'), FileKind::mem_raw), Cause::format);
  settle();
  EXPECT_EQ(core.status().population, 0U);
}

}  // namespace
}  // namespace life::test
