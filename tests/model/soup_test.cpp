// docs/spec/core.md, "The soup". Seeds are fixed, so the statistical bounds cannot fail by chance.
#include "life/soup.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "life/engine.hpp"
#include "support/boards.hpp"

namespace life::test {
namespace {

double share_alive(const Board& board) {
  return static_cast<double>(board.population()) / board.size().width / board.size().height;
}

// Five standard deviations of the share of heads in this many tosses.
double chance_bound(int tosses) { return 5 * 0.5 / std::sqrt(tosses); }

// Over a square at the top left of `a`, and the same square moved by `shift` in `b`.
double share_equal(const Board& a, const Board& b, int side, Point shift) {
  int equal = 0;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) equal += a.get(x, y) == b.get(x + shift.x, y + shift.y) ? 1 : 0;
  }
  return static_cast<double>(equal) / side / side;
}

TEST(Soup, FollowsTheRecurrenceBitByBit) {
  constexpr Size size{70, 9};
  constexpr Soup soup{0xC0FFEE42, 77};
  std::vector<int> s;
  for (const std::uint32_t word : {soup.seed, 0x9E3779B9U}) {
    for (int bit = 0; bit < 32; ++bit) s.push_back(word >> bit & 1U);
  }
  for (int n = 64; n < 8 * (256 + size.width * size.height); ++n) {
    s.push_back(s[n - 12] ^ s[n - 25] ^ s[n - 55] ^ s[n - 64]);
  }
  Board expected(size);
  for (int i = 0; i < size.width * size.height; ++i) {
    int byte = 0;
    for (int bit = 0; bit < 8; ++bit) byte |= s[8 * (256 + i) + bit] << bit;
    expected.set(i % size.width, i / size.width, byte < soup.density);
  }
  EXPECT_TRUE(same_board(expected, make_soup(size, soup)));
}

TEST(Soup, HasTheDensityAskedFor) {
  for (const int density : {1, 64, 128, 200}) {
    EXPECT_NEAR(share_alive(make_soup({1000, 1000}, {0, density})), density / 256.0, 0.002);
  }
  EXPECT_EQ(share_alive(make_soup({99, 99}, {1, 0})), 0);
  EXPECT_EQ(share_alive(make_soup({99, 99}, {1, 256})), 1);
  EXPECT_EQ(share_alive(make_soup({99, 99}, {1, 511})), 1);
}

TEST(Soup, NeighbouringSeedsAndShiftedCopiesAreUnrelated) {
  constexpr int side = 128;
  const Board one = make_soup(default_board_size, {1, 128});
  const Board two = make_soup(default_board_size, {2, 128});
  for (int y = 0; y <= 4; ++y) {
    for (int x = 0; x <= 64; ++x) {
      SCOPED_TRACE(testing::Message() << "shifted by " << x << "," << y);
      EXPECT_NEAR(share_equal(one, two, side, {x, y}), 0.5, chance_bound(side * side));
      EXPECT_NEAR(share_equal(two, one, side, {x, y}), 0.5, chance_bound(side * side));
      EXPECT_NEAR(share_equal(one, one, side, {x + 1, y}), 0.5, chance_bound(side * side));
    }
  }
}

TEST(Soup, HasNoStripes) {
  const auto [width, height] = default_board_size;
  for (const std::uint32_t seed : {0, 1, 2}) {
    const Board board = make_soup(default_board_size, {seed, 128});
    std::vector<double> columns(width);
    std::vector<double> rows(height);
    for (const Point cell : live_cells(board)) {
      columns[cell.x] += 1.0 / height;
      rows[cell.y] += 1.0 / width;
    }
    for (const double share : columns) ASSERT_NEAR(share, 0.5, chance_bound(height));
    for (const double share : rows) ASSERT_NEAR(share, 0.5, chance_bound(width));
  }
}

TEST(Soup, SettlesToTheKnownDensityOfAsh) {
  World world{make_soup({512, 512}, {1, 128})};
  advance(*make_reference_engine(), world, 6000);
  EXPECT_NEAR(share_alive(world.board), 0.029, 0.002);
}

}  // namespace
}  // namespace life::test
