// docs/spec/formats.md, "Writing".
#include <gtest/gtest.h>

#include <sstream>

#include "life/soup.hpp"
#include "model/refusal.hpp"
#include "support/bgolly.hpp"
#include "support/boards.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

std::string rle_of(const World& world) {
  std::ostringstream out;
  write_rle(out, world);
  return out.str();
}

std::string life106_of(const Board& board) {
  std::ostringstream out;
  write_life106(out, board);
  return out.str();
}

// Empty, sparse, mixed and full boards.
std::vector<World> varied_worlds() {
  std::vector<World> worlds;
  for (const Size size : {Size{1, 1}, {64, 7}, {131, 40}}) {
    for (const int density : {0, 1, 128, 256}) {
      worlds.push_back({make_soup(size, {5, density}), Rule{}, Edges::torus, 0});
      worlds.push_back(
          {make_soup(size, {6, density}), parse_rule("B2/S08").rule, Edges::dead, max_generation});
    }
  }
  return worlds;
}

TEST(Writers, WriteAGliderAsGollyWould) {
  const World world = world_from_rle("#CXRLE Pos=-4,2 Gen=9\nx=3,y=3\nbo$2bo$3o!", {31, 20});
  EXPECT_EQ(rle_of(world),
            "#CXRLE Pos=-4,2 Gen=9\nx = 3, y = 3, rule = B3/S23:T31,20\nbo$2bo$3o!\n");
  EXPECT_EQ(life106_of(world.board), "#Life 1.06\n-3 2\n-2 3\n-4 4\n-3 4\n-2 4\n");
}

TEST(Writers, RleReadsBackAsTheSameWorld) {
  for (const World& world : varied_worlds()) {
    EXPECT_TRUE(same_world(world, read_pattern(rle(rle_of(world))).world)) << rle_of(world);
  }
}

TEST(Writers, RleKeepsEveryKindOfRule) {
  const std::string map = "MAP" + std::string(40, 'b') + std::string(45, '/') + "w";
  for (const std::string text : {"B2-a/S12", "B2/S013V", "B2/S34H", map.c_str()}) {
    const World world{make_soup({9, 7}, {}), parse_rule(text).rule};
    EXPECT_NE(rle_of(world).find("rule = " + text + ":T9,7\n"), std::string::npos) << text;
    EXPECT_EQ(read_pattern(rle(rle_of(world))).world, world) << text;
  }
}

TEST(Writers, RleLinesHaveAtMost70Characters) {
  std::istringstream text(rle_of({make_soup({500, 50}, {1, 20})}));
  std::size_t longest = 0;
  for (std::string line; std::getline(text, line);) longest = std::max(longest, line.size());
  EXPECT_EQ(longest, 70);
}

TEST(Writers, BgollyPlacesBothFormatsOnTheSameCells) {
  const TempFolder folder;
  const std::filesystem::path path = folder.path() / "written";
  for (const World& world : varied_worlds()) {
    for (const std::string& text : {rle_of(world), life106_of(world.board)}) {
      write_file(path, text);
      EXPECT_TRUE(same_board(world.board, bgolly_read_board(path, world.board.size()))) << text;
    }
  }
}

}  // namespace
}  // namespace life::test
