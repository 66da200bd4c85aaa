#include "life/plane.hpp"

#include <gmock/gmock.h>

#include <set>

#include "life/error.hpp"
#include "life/plane_edits.hpp"
#include "life/soup.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"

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

TEST(Plane, RefusesACellPastItsEnd) {
  for (const std::int64_t far :
       {max_plane_coordinate + 1, -max_plane_coordinate - 1, INT64_MAX, INT64_MIN}) {
    EXPECT_THROW(Plane({{far, 0, 1}}), InputError) << far;
    EXPECT_THROW(Plane({{0, far, 1}}), InputError) << far;
    EXPECT_THROW(static_cast<void>(moved(Plane({{0, 0, 1}}), {far, 0})), InputError) << far;
  }
  const Plane corner({{max_plane_coordinate, -max_plane_coordinate, 1}});
  EXPECT_THROW(static_cast<void>(moved(corner, {2 * max_plane_coordinate, 0})), InputError);
  EXPECT_TRUE(moved(corner, {-2 * max_plane_coordinate, 2 * max_plane_coordinate}) ==
              transposed(corner));
}

Plane plane_of_points(const std::vector<Point>& cells, const auto& place_of) {
  std::vector<CellWord> words;
  for (const Point cell : cells) {
    if (const std::optional<Point> place = place_of(cell)) words.push_back({place->x, place->y, 1});
  }
  return Plane(words);
}

TEST(PlaneEdits, EqualTheSameEditsOfEachCell) {
  for (int seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const auto anywhere = [&] {
      const std::int64_t scale = dice.pick<std::int64_t>({1, 8, 64, max_plane_coordinate / 400});
      return Point{dice.between(-90, 90) * scale, dice.between(-90, 90) * scale};
    };
    // One soup in three places, so that squares recur.
    const Board soup = make_soup({dice.between(1, 90), dice.between(1, 40)}, {3});
    std::vector<Point> cells;
    Plane plane;
    Point corner;
    for (int i = 0; i < 3; ++i) {
      corner = anywhere();
      plane = united(plane, {soup, corner});
      for (const auto [x, y] : live_cells(soup)) cells.push_back({corner.x + x, corner.y + y});
    }
    const auto expect = [&](const Plane& edited, const auto& place_of) {
      EXPECT_TRUE(edited == plane_of_points(cells, place_of));
    };
    expect(plane, [](Point cell) { return cell; });
    std::set<std::pair<std::int64_t, std::int64_t>> distinct;
    for (const auto [x, y] : cells) distinct.emplace(x, y);
    EXPECT_EQ(plane.population(), distinct.size());

    const Point by = anywhere();
    expect(moved(plane, by), [&](Point cell) { return Point{cell.x + by.x, cell.y + by.y}; });
    expect(flipped(plane), [](Point cell) { return Point{cell.x, -cell.y}; });
    expect(transposed(plane), [](Point cell) { return Point{cell.y, cell.x}; });
    const Box box{{corner.x + dice.between(-9, 40), corner.y + dice.between(-9, 20)},
                  {std::abs(by.x) + 1, std::abs(by.y) + 1}};
    const auto if_inside_is = [&](bool wanted) {
      return [&, wanted](Point cell) {
        return overlap({cell, {1, 1}}, box) == wanted ? std::optional(cell) : std::nullopt;
      };
    };
    expect(inside(plane, box), if_inside_is(true));
    expect(outside(plane, box), if_inside_is(false));
  }
}

TEST(PlaneEdits, KeepAVastPatternPacked) {
  Plane dots({{0, 0, 1}});
  constexpr std::int64_t side = std::int64_t{1} << 32;
  for (std::int64_t step = 4; step < side; step *= 2) {
    dots = united(dots, moved(dots, {step, 0}));
    dots = united(dots, moved(dots, {0, step}));
  }
  EXPECT_EQ(dots.population(), std::uint64_t{1} << 60);
  EXPECT_EQ(dots.live_box(), (Box{{}, {side - 3, side - 3}}));
  const Plane part = inside(moved(transposed(dots), {-7, 13}), {{1, 1}, {4'000'000'000, 4012}});
  EXPECT_EQ(part.population(), 1'000'000'000'000);
  EXPECT_LT(part.bytes(), 10'000);
  EXPECT_EQ(live_cells(part.cut({{1'000'000'000, 12}, {6, 3}})),
            (std::vector<Point>{{1, 1}, {5, 1}}));
}

}  // namespace
}  // namespace life::test
