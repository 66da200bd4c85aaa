#include "engines/plane_history.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "life/soup.hpp"
#include "support/boards.hpp"
#include "support/dice.hpp"

namespace life::test {
namespace {

struct Laws {
  Rule rule;
  int longest_run = 0;  // most rules fill the plane
};

Laws random_laws(Dice& dice) {
  if (dice.one_in(3)) {
    return {parse_rule(dice.pick({"B3/S23", "B3/S23", "B36/S23", "B3/S2-i34q", "B0123478/S01234678",
                                  "B2/S34H"}))
                .rule,
            3000};
  }
  if (dice.one_in(2)) {
    RuleTable table;
    for (std::size_t i = 0; i < table.size(); ++i) table[i] = dice.one_in(3);
    return {Rule::from_table(table), 100};
  }
  const auto birth = static_cast<std::uint16_t>(dice.between(0, 511));
  return {{birth, static_cast<std::uint16_t>(dice.between(0, 511))}, 100};
}

Point near(Dice& dice, Point place, int reach) {
  return {place.x + dice.between(-reach, reach), place.y + dice.between(-reach, reach)};
}

// Patches of soup round a few places, some of which lie far apart.
Plane random_plane(Dice& dice, const std::vector<Point>& places) {
  std::vector<CellWord> words;
  for (int patches = dice.between(0, 4); patches > 0; --patches) {
    const Board soup = make_soup({dice.between(1, 70), dice.between(1, 70)},
                                 {static_cast<std::uint32_t>(dice.bits()), 100});
    const Plane patch(soup, near(dice, places[dice.bits() % places.size()], 70));
    patch.for_each_word([&](const CellWord& word) { words.push_back(word); });
  }
  return Plane(words);
}

// Half the time as the window does, with leaps that are broken off and taken up again.
void advance(Dice& dice, Engine& engine, std::uint64_t generations) {
  if (dice.one_in(2)) return engine.advance(generations);
  while (generations > 0) generations -= engine.advance_for(generations, Seconds(0)).value();
}

void compare_looks(Dice& dice, const Engine& expected, const Engine& actual, Point place) {
  EXPECT_EQ(actual.info(), expected.info());
  EXPECT_EQ(actual.population(), expected.population());
  EXPECT_EQ(actual.live_box(), expected.live_box());
  const Box box{near(dice, place, 150), {dice.between(1, 300), dice.between(1, 200)}};
  EXPECT_TRUE(same_board(expected.read(box), actual.read(box)));

  const std::int64_t side = std::int64_t{1} << dice.between(0, dice.one_in(4) ? 56 : 9);
  const Size squares{dice.between(1, 12), dice.between(1, 12)};
  const Point middle = near(dice, place, 100);
  const Sampling sampling{
      {middle.x - squares.width / 2 * side, middle.y - squares.height / 2 * side}, squares, side};
  std::vector<std::uint32_t> counts(squares.width * squares.height, 5);
  std::vector<std::uint32_t> expected_counts = counts;
  expected.count(sampling, expected_counts);
  actual.count(sampling, counts);
  EXPECT_EQ(counts, expected_counts) << "squares of " << side;
}

}  // namespace

void check_plane_history(Engine& engine, std::uint32_t seed) {
  Dice dice(seed);
  const auto [rule, longest_run] = random_laws(dice);
  SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << to_string(rule));
  const auto far = [&] { return static_cast<std::int64_t>(dice.bits()) >> dice.between(5, 55); };
  std::vector<Point> places{{}};
  if (dice.one_in(3)) places.push_back({far(), far()});

  const auto sparse = make_engine("sparse", 1);
  for (int turn = 0, turns = dice.between(3, 8); turn < turns; ++turn) {
    if (turn == 0 || dice.one_in(8)) {
      const UnboundedWorld world{random_plane(dice, places), rule,
                                 dice.pick<std::uint64_t>({0, 7, max_generation - 20})};
      sparse->load(world);
      engine.load(world);
    }
    const Point place = places[dice.bits() % places.size()];
    if (dice.one_in(3)) {
      const Point spot = near(dice, place, dice.one_in(4) ? 5000 : 50);
      std::vector<Point> cells(dice.between(0, 80));
      for (Point& cell : cells) cell = near(dice, spot, 6);
      const bool alive = !dice.one_in(3);
      sparse->set_cells(cells, alive);
      engine.set_cells(cells, alive);
    }
    const int generations =
        dice.one_in(2) ? dice.pick({0, 1, 1, 2, 15, 16, 17, 32, 64}) : dice.between(0, longest_run);
    sparse->advance(generations);
    advance(dice, engine, generations);
    ASSERT_TRUE(engine.save() == sparse->save()) << "in turn " << turn << ", of " << generations;
    compare_looks(dice, *sparse, engine, place);
  }
}

}  // namespace life::test
