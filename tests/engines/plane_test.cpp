#include "life/plane.hpp"

#include <gmock/gmock.h>

#include "life/soup.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

TEST(Plane, SortsAlignsAndMergesItsWords) {
  const Plane plane({{64, 5, 1}, {-1, -3, 0b101}, {0, -3, 0b11}, {128, 0, 0}});
  EXPECT_THAT(plane.words(), testing::ElementsAre(CellWord{-64, -3, std::uint64_t{1} << 63},
                                                  CellWord{0, -3, 0b11}, CellWord{64, 5, 1}));
  EXPECT_EQ(plane.population(), 4);
  EXPECT_EQ(plane.live_box(), (Box{{-1, -3}, {66, 9}}));
  EXPECT_EQ(Plane().live_box(), Box{});
}

TEST(Plane, GivesBackABoardFromAnywhere) {
  const Board board = make_soup({131, 20}, {});
  for (const Point corner :
       {Point{}, {-77, -5}, {max_plane_coordinate - 130, -max_plane_coordinate}}) {
    EXPECT_TRUE(same_board(board, Plane(board, corner).cut({corner, board.size()})));
  }
}

TEST(Plane, ACutLeavesOutWhatIsRoundIt) {
  const Plane full(make_soup({200, 9}, {1, 256}), {-100, -4});
  EXPECT_EQ(full.cut({{-3, 2}, {70, 50}}).population(), 70 * 3);
}

}  // namespace
}  // namespace life::test
