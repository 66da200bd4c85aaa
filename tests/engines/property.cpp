#include "engines/property.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "life/soup.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"

namespace life::test {
namespace {

// Half of the made-up ones have B0.
Rule random_rule(Dice& dice) {
  const auto random_bits = [&] { return static_cast<std::uint16_t>(dice.bits()); };
  switch (dice.between(0, 7)) {
    case 0:
      return parse_rule(dice.pick({"B36/S23", "B3678/S34678", "B2/S"})).rule;
    case 1:  // these settle, so that tiles sleep
      return parse_rule(dice.pick({"B3/S2-i34q", "B2-a/S12", "B2/S34H", "B2/S013V"})).rule;
    case 2:
    case 3:
      return {random_bits(), random_bits(),
              dice.pick({Family::totalistic, Family::hexagonal, Family::von_neumann})};
    case 4: {
      Letters birth{};
      Letters survival{};
      std::ranges::generate(birth, random_bits);
      std::ranges::generate(survival, random_bits);
      return Rule::from_letters(birth, survival);
    }
    case 5: {
      RuleTable table;
      for (std::size_t i = 0; i < table.size(); ++i) table[i] = dice.one_in(2);
      return Rule::from_table(table);
    }
    default:
      return {};
  }
}

int random_side(Dice& dice, int tile_side) {
  if (dice.one_in(4)) return dice.between(1, 20);
  if (dice.one_in(3)) return dice.between(21, 200);
  return std::max(1, tile_side * dice.between(1, 2) + dice.pick({-64, -1, 0, 0, 1, 9, 64, 128}));
}

// A soup that fills the board, or only patches of one, some of them across the edges.
Board random_board(Dice& dice, Size size) {
  Board soup = make_soup(size, {static_cast<std::uint32_t>(dice.bits()), dice.pick({40, 96, 128})});
  if (dice.one_in(2)) return soup;
  Board board(size);
  for (int patches = dice.between(0, 5); patches > 0; --patches) {
    const int left = dice.one_in(3) ? size.width - 1 : dice.between(0, size.width - 1);
    const int top = dice.one_in(3) ? size.height - 1 : dice.between(0, size.height - 1);
    for (int i = 0; i < 100; ++i) {
      const int x = (left + i % 10) % size.width;
      const int y = (top + i / 10) % size.height;
      board.set(x, y, soup.get(x, y));
    }
  }
  return board;
}

World random_world(Dice& dice, Size tile) {
  constexpr int most_cells = 120'000;  // the reference engine sets the pace
  Size size{random_side(dice, tile.width), random_side(dice, tile.height)};
  if (size.width * size.height > most_cells) {
    int& side = dice.one_in(3) ? size.width : size.height;
    side = std::max(1, most_cells / (size.width * size.height / side));
  }
  return {random_board(dice, size), random_rule(dice),
          dice.pick({Edges::torus, Edges::dead, Edges::open}),
          dice.pick<std::uint64_t>({0, 7, max_generation - 20})};
}

void draw(Dice& dice, Engine& engine, Board& board) {
  const auto [width, height] = board.size();
  const Point corner{dice.between(0, width - 1), dice.between(0, height - 1)};
  std::vector<Point> cells(dice.between(1, 40));
  const bool alive = !dice.one_in(3);
  for (Point& cell : cells) {
    cell = {(corner.x + dice.between(0, 7)) % width, (corner.y + dice.between(0, 7)) % height};
    board.set(cell.x, cell.y, alive);
  }
  engine.set_cells(cells, alive);
}

// From a plain list of the cells, since the reference engine shares its code for these with others.
void check_looks(Dice& dice, const Engine& engine, const Board& board) {
  const Point corner{dice.between(-70, board.size().width), dice.between(-70, board.size().height)};
  const Sampling sampling{
      corner, {dice.between(1, 40), dice.between(1, 9)}, 1 << dice.between(0, 8)};
  std::vector<std::uint32_t> counts(sampling.squares.width * sampling.squares.height, 5);
  std::vector<std::uint32_t> expected_counts = counts;
  Board part({dice.between(1, 200), dice.between(1, 100)});
  Point first{max_board_side, max_board_side};
  Point last;

  const std::vector<Point> cells = live_cells(board);
  for (const Point cell : cells) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    const int x = cell.x - corner.x;
    const int y = cell.y - corner.y;
    if (x < 0 || y < 0) continue;
    if (x < part.size().width && y < part.size().height) part.set(x, y, true);
    if (x / sampling.side < sampling.squares.width && y / sampling.side < sampling.squares.height) {
      ++expected_counts[y / sampling.side * sampling.squares.width + x / sampling.side];
    }
  }

  EXPECT_EQ(engine.population(), cells.size());
  const Size size{static_cast<int>(last.x - first.x + 1), static_cast<int>(last.y - first.y + 1)};
  EXPECT_EQ(engine.live_box(), (cells.empty() ? Box{} : Box{first, size}));
  EXPECT_TRUE(same_board(part, engine.read({corner, part.size()})));
  engine.count(sampling, counts);
  EXPECT_EQ(counts, expected_counts) << "squares of " << sampling.side;
}

}  // namespace

void check_random_history(Engine& engine, std::uint32_t seed, Size tile) {
  Dice dice(seed);
  World world = random_world(dice, tile);
  SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << to_string(world.rule) << " on "
                                  << to_string(world.board.size()) << ", "
                                  << label_of(world.edges));
  engine.load(world);

  const auto reference = make_reference_engine();
  const int usual_run = dice.pick({1, 1, 2, 3, 8, 12, 16});
  for (int turn = dice.between(3, 12); turn > 0; --turn) {
    if (dice.one_in(4)) draw(dice, engine, world.board);
    const int generations = dice.one_in(5) ? dice.between(0, 140) : usual_run;
    advance(*reference, world, generations);
    engine.advance(generations);
    ASSERT_TRUE(same_world(world, std::get<World>(engine.save())));
  }
  check_looks(dice, engine, world.board);
  EXPECT_EQ(engine.info(), info_of(world));
  // This also compares the bits past the board's width.
  EXPECT_TRUE(engine.unload() == AnyWorld(world));
}

}  // namespace life::test
