// Rectangles of cells, against the same work done a cell at a time, and how the window marks them.
#include "viewer/clip.hpp"

#include <set>

#include "life/error.hpp"
#include "life/soup.hpp"
#include "life_test.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"
#include "viewer/marks.hpp"

namespace life::test {
namespace {

using sim::Turn;

sim::Clip random_clip(Size size, std::uint32_t seed) {
  return {{make_soup(size, {seed}), sim::box_round({}, size).corner}, size};
}

Board cells_of(const sim::Clip& clip) { return clip.cells.cut(sim::box_round({}, clip.size)); }

TEST(Clip, TurnsAndMirrorsEachCell) {
  for (const Size size : {Size{1, 1}, Size{3, 2}, Size{64, 65}, Size{130, 71}}) {
    const sim::Clip clip = random_clip(size, 5);
    const auto [width, height] = size;
    std::map<Turn, Board> wanted{{Turn::turn, Board({height, width})},
                                 {Turn::turn_back, Board({height, width})},
                                 {Turn::mirror, Board(size)},
                                 {Turn::flip, Board(size)}};
    for (const auto [x, y] : live_cells(cells_of(clip))) {
      wanted.at(Turn::turn).set(height - 1 - y, x, true);
      wanted.at(Turn::turn_back).set(y, width - 1 - x, true);
      wanted.at(Turn::mirror).set(width - 1 - x, y, true);
      wanted.at(Turn::flip).set(x, height - 1 - y, true);
    }
    for (const auto& [turn, board] : wanted) {
      EXPECT_TRUE(same_board(board, cells_of(sim::turned(clip, turn)))) << to_string(size);
    }
  }
}

TEST(Clip, IsCopiedErasedAndPutRoundATorusAndUpToADeadEdge) {
  Dice dice(3);
  for (int round = 0; round < 200; ++round) {
    const Size size{dice.between(1, 150), dice.between(1, 20)};
    const World world{make_soup(size, {7}), {}, round % 2 == 0 ? Edges::torus : Edges::dead};
    const Box box{{dice.between(-160, 160), dice.between(-25, 25)},
                  {dice.between(1, size.width), dice.between(1, size.height)}};
    Board copied(box.size);
    World erased = world;
    for (int y = 0; y < box.size.height; ++y) {
      for (int x = 0; x < box.size.width; ++x) {
        const auto cell = cell_on_board({box.corner.x + x, box.corner.y + y}, size, world.edges);
        if (!cell) continue;
        ASSERT_TRUE(sim::box_holds(box, *cell, info_of(world)));
        copied.set(x, y, world.board.get(cell->x, cell->y));
        erased.board.set(cell->x, cell->y, false);
      }
    }
    AnyWorld edited = world;
    const sim::Clip clip = sim::copy_of(edited, box);
    ASSERT_TRUE(same_board(copied, cells_of(clip))) << round;
    sim::erase(edited, box);
    ASSERT_TRUE(same_world(erased, std::get<World>(edited))) << round;
    sim::put(edited, clip, box.corner);
    ASSERT_TRUE(same_world(world, std::get<World>(edited))) << round;
  }
}

TEST(Clip, SpansTheWholePlane) {
  constexpr std::int64_t far = max_plane_coordinate;
  AnyWorld world = UnboundedWorld{Plane({{-far, -far, 1}, {far - 1, 7, 3}, {5, far, 1}})};
  const Box all = std::get<UnboundedWorld>(world).plane.live_box();
  const sim::Clip clip = sim::turned(sim::copy_of(world, all), Turn::turn);
  sim::erase(world, all);
  sim::put(world, clip, all.corner);
  EXPECT_TRUE(std::get<UnboundedWorld>(world).plane ==
              Plane({{far, -far, 1}, {-7, far - 1, 1}, {-7, far, 1}, {-far, 5, 1}}));
}

TEST(Clip, IsNotPutWhereACellWouldBeLost) {
  const sim::Clip row{Plane({{-2, 0, 0b10001}}), {5, 1}};
  const std::vector<std::pair<AnyWorld, Point>> places{
      {World{Board({9, 9}), {}, Edges::dead}, {5, 0}},
      {World{Board({9, 9}), {}, Edges::open}, {-1, 0}},
      {World{Board({4, 9})}, {0, 0}},
      {UnboundedWorld{}, {max_plane_coordinate - 3, 0}},
      {UnboundedWorld{.plane = {}, .strip = {Edges::torus, {10, 0}}}, {1, 0}}};
  for (const auto& [before, corner] : places) {
    AnyWorld world = before;
    EXPECT_THAT(
        ([&, at = corner] { sim::put(world, row, at); }),
        testing::ThrowsMessage<InputError>(testing::HasSubstr("1 live cell would not fit")));
    EXPECT_TRUE(world == before);
  }
}

TEST(Clip, ADragSelectsNoMoreThanTheBoard) {
  const WorldInfo torus{Size{10, 8}};
  EXPECT_EQ(sim::box_between({8, 2}, {30, -1}, torus), (Box{{8, -1}, {10, 4}}));
  EXPECT_EQ(sim::box_between({8, 2}, {-30, 2}, torus), (Box{{-1, 2}, {10, 1}}));
  const WorldInfo bounded{Size{10, 8}, {}, Edges::dead};
  EXPECT_EQ(sim::box_between({8, 2}, {30, -1}, bounded), (Box{{8, 0}, {2, 3}}));
  EXPECT_EQ(sim::box_between({10, 2}, {30, -1}, bounded), std::nullopt);
}

TEST(Marks, LieOnThePixelsThatShowTheirCellsAtEveryZoom) {
  constexpr Size size{320, 240};
  const ThemeColours& colours = colours_of(Theme::dark);
  const auto clip = std::make_shared<const sim::Clip>(sim::Clip{Plane({{0, 0, 1}}), {3, 3}});
  for (int code = least_unbounded_zoom.code; code < Zoom::codes; ++code) {
    const View view{size, {-777, 333}, Zoom{code}};
    const Point middle{size.width / 2, size.height / 2};
    const Point cell = view.cell_at(middle);
    Picture picture = black_picture(size);
    sim::paint_marks({sim::box_round(cell, clip->size), clip, view, {}}, colours, picture);

    int marked = 0;
    for (int place = 0; place < size.width * size.height; ++place) {
      const Point pixel{place % size.width, place / size.width};
      const auto away = [&](std::int64_t Point::*axis) {
        return std::abs(view.cell_at(pixel).*axis - cell.*axis);
      };
      const std::int64_t distance = std::max(away(&Point::x), away(&Point::y));
      const Colour colour = picture.pixels[place];
      marked += distance == 0 && colour == colours.cursor ? 1 : 0;
      if (code < 1) continue;
      ASSERT_TRUE(distance != 1 || (colour != 0 && colour != colours.cursor)) << code;
      ASSERT_TRUE(distance < 3 || colour == 0) << code;
    }
    EXPECT_GT(2 * marked, view.zoom.cell_pixels() * view.zoom.cell_pixels()) << code;
  }
}

TEST(Marks, ShowInEachCopyOfATorusThatThePictureShows) {
  Picture picture = black_picture({320, 240});
  const ThemeColours& colours = colours_of(Theme::dark);
  sim::Marks marks{{{1095, -10}, {10, 20}}, {}, View::at_origin(picture.size), Size{100, 240}};
  sim::paint_marks(marks, colours, picture);
  std::set<int> sides;
  for (int x = 0; x < 320; ++x) {
    if (picture.pixels[x] == colours.cursor) sides.insert(x);
    EXPECT_EQ(picture.pixels[239 * 320 + x], picture.pixels[x]);
  }
  EXPECT_EQ(sides, (std::set{5, 94, 105, 194, 205, 294, 305}));

  Picture framed = black_picture(picture.size);
  marks.is_framed = true;
  sim::paint_marks(marks, colours, framed);
  for (int x = 0; x < 320; ++x) {
    EXPECT_EQ(framed.pixels[x], x >= 110 && x < 210 ? picture.pixels[x] : 0) << x;
  }
}

}  // namespace
}  // namespace life::test
