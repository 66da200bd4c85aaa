// identify() on patterns that were built to mislead it, and on soups against plain simulation.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "identify/cell_sets.hpp"
#include "identities.hpp"
#include "life/files.hpp"
#include "support/dice.hpp"

namespace life::test {
namespace {

using fate::CellSet;
using testing::EndsWith;
using testing::StartsWith;

constexpr const char* glider_south_east = "bo$2bo$3o!";
constexpr const char* glider_south_west = "bo$o$3o!";
constexpr const char* lightweight_north = "3o$o2bo$o$o$bobo!";
constexpr const char* heavyweight_west = "3b2o$bo4bo$o$o5bo$6o!";
constexpr const char* copperhead_north =
    "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!";
constexpr const char* pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!";
constexpr const char* r_pentomino = "b2o$2o$bo!";
constexpr const char* gun_south_east =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!";
constexpr const char* gun_south_west =
    "11bo$11bobo$2o12b2o6b2o$2o12b2o4bo3bo$14b2o3bo5bo8b2o$11bobo4b2obo3bo8b2o$11bo7bo5bo$"
    "20bo3bo$22b2o!";

struct Placed {
  std::string rle;
  Point corner{};
};

UnboundedWorld built_of(const std::vector<Placed>& things, const std::string& rule = "Life") {
  std::vector<CellWord> words;
  for (const auto& [rle, corner] : things) {
    fate::append(words, CellSet(read_unbounded({.bytes = rle}).world.plane), corner);
  }
  return {Plane(words), parse_rule(rule).rule};
}

std::string fate_of(const AnyWorld& world, std::uint64_t limit = Search{}.limit) {
  return line_of(identify(world, {.limit = limit, .threads = 1}));
}
std::string fate_of(const std::string& file, std::uint64_t limit = Search{}.limit) {
  return fate_of(read_any({.bytes = file}).world, limit);
}

// Generations 0 to `last`.
std::vector<CellSet> history_of(const UnboundedWorld& world, int last) {
  const auto engine = make_engine("sparse", 1);
  engine->load(world);
  std::vector<CellSet> history;
  for (; std::ssize(history) <= last; engine->advance(1)) {
    history.emplace_back(std::get<UnboundedWorld>(engine->save()).plane);
  }
  return history;
}

// The answer for a world that repeats as a whole by generation `last`, from all its generations.
std::optional<std::string> fate_by_history(const UnboundedWorld& world, int last) {
  const std::vector<CellSet> history = history_of(world, last);
  std::map<std::string, int> seen;
  for (int now = 0; now <= last; ++now) {
    const Point corner = history[now].live_box().corner;
    if (history[now] == CellSet{}) return fmt::format("dies at {} with 0", now);
    std::string shape = world.rule.strobes() && now % 2 == 1 ? "odd" : "even";
    const CellSet cells = fate::moved(history[now], {-corner.x, -corner.y});
    shape.append(reinterpret_cast<const char*>(cells.words().data()), cells.words().size_bytes());
    const int first = seen.try_emplace(shape, now).first->second;
    if (first == now) continue;
    const Point from = history[first].live_box().corner;
    const char* const kind = first > 0        ? "settles"
                             : from != corner ? "spaceship"
                             : now > 1        ? "oscillator"
                                              : "still life";
    return fmt::format(
        "{} at {} with {}, period {}{}", kind, first, cells.population(), now - first,
        from == corner ? "" : fmt::format(" by {},{}", corner.x - from.x, corner.y - from.y));
  }
  return std::nullopt;
}

std::string fate_without_count(const UnboundedWorld& world, std::uint64_t limit) {
  Identity identity = identify(world, {.limit = limit, .threads = 1});
  identity.ships = 0;
  return line_of(identity);
}

TEST(Identify, KnowsEachKind) {
  EXPECT_EQ(fate_of("x = 0, y = 0\n!"), "dies at 0 with 0");
  EXPECT_EQ(fate_of("6bo$2o$bo3b3o!"), "dies at 130 with 0");
  EXPECT_EQ(fate_of("2o$2o!"), "still life at 0 with 4, period 1");
  EXPECT_EQ(fate_of(pentadecathlon), "oscillator at 0 with 12, period 15");
  EXPECT_EQ(fate_of(glider_south_west), "spaceship at 0 with 5, period 4 by -1,1, 1 ships");
  EXPECT_EQ(fate_of(r_pentomino), "settles at 1103 with 116, period 2, 6 ships");
  EXPECT_EQ(fate_of(gun_south_east), "settles at 0 with 36, period 30, gun");
}

TEST(Identify, WhatRepeatsOnlyAfterATimeSettles) {
  EXPECT_EQ(fate_of("2o$o!"), "settles at 1 with 4, period 1");
  EXPECT_EQ(fate_of("3o$obo$obo!"), "settles at 173 with 55, period 2");
  EXPECT_EQ(fate_of(built_of({{glider_south_east}, {"o!", {20, 0}}})),
            "settles at 1 with 5, period 4 by 1,1, 1 ships");
  EXPECT_EQ(fate_of(built_of({{glider_south_west}, {glider_south_east, {20, 0}}})),
            "settles at 0 with 10, period 1, 2 ships");
}

TEST(Identify, CountsFromTheFilesGenerationAndStopsAtTheLimit) {
  const std::string later = std::string("#CXRLE Gen=1000\n") + r_pentomino;
  EXPECT_THAT(fate_of(later, 1102), StartsWith("unknown at 2102"));
  EXPECT_THAT(fate_of(later, 1103), StartsWith("settles at 2103 with 116"));
  EXPECT_EQ(fate_of("#CXRLE Gen=7\n3o!"), "oscillator at 7 with 3, period 2");
  EXPECT_EQ(fate_of(pentadecathlon, 0), "unknown at 0 with 12");
  EXPECT_THAT(fate_of(pentadecathlon, 14), StartsWith("unknown at 14"));
  EXPECT_THAT(fate_of(pentadecathlon, 15), StartsWith("oscillator"));
}

TEST(Identify, AShipThatWillHitSomethingHasNotEscaped) {
  for (const UnboundedWorld& world :
       {built_of({{glider_south_east}, {"2o$2o!", {500, 501}}}),
        built_of({{glider_south_east}, {glider_south_west, {1004, 1}}}),
        built_of({{copperhead_north}, {lightweight_north, {3, 803}}})}) {
    EXPECT_THAT(fate_of(world, 1500), StartsWith("unknown"));
    const Identity identity = identify(world);
    EXPECT_NE(identity.fate, Fate::unknown);
    EXPECT_GT(identity.generation, 1950);
  }
}

TEST(Identify, ShipsThatWillMissEachOtherEscapeFromTheStart) {
  // Their paths cross, but at different times.
  EXPECT_EQ(fate_of(built_of({{glider_south_east}, {glider_south_west, {900'000, -40}}})),
            "settles at 0 with 10, period 1, 2 ships");
  EXPECT_EQ(fate_of(built_of({{copperhead_north}, {lightweight_north, {20, 900'000}}})),
            "settles at 0 with 37, period 1, 2 ships");
  EXPECT_EQ(fate_of(built_of({{copperhead_north}, {lightweight_north, {3, -12}}})),
            "settles at 0 with 37, period 1, 2 ships");
}

// Some pass untouched, and in some lanes their sparks meet and vanish.
TEST(Identify, SettlesWhenAPassingShipLastMakesADifference) {
  constexpr int last = 200;
  int disturbed = 0;
  int untouched = 0;
  for (int lane = -12; lane < 12; ++lane) {
    for (int distance = 40; distance < 48; ++distance) {
      const Placed ship{heavyweight_west, {distance, lane}};
      const UnboundedWorld world = built_of({{pentadecathlon}, ship});
      const std::vector<CellSet> both = history_of(world, last);
      const std::vector<CellSet> ships = history_of(built_of({ship}), last);
      const std::vector<CellSet> staying = history_of(built_of({{pentadecathlon}}), last);
      int from = last + 1;
      while (from > 0 && fate::contains(both[from - 1], ships[from - 1]) &&
             fate::without(both[from - 1], ships[from - 1]) == staying[from - 1]) {
        --from;
      }
      if (from > last) continue;
      ++(from > 0 ? disturbed : untouched);
      EXPECT_EQ(fate_of(world), fmt::format("settles at {} with {}, period 15, 1 ships", from,
                                            both[from].population()));
    }
  }
  EXPECT_GT(disturbed, 0);
  EXPECT_GT(untouched, 0);
}

TEST(Identify, AFlotillaHasThePeriodOfAllItsShips) {
  EXPECT_EQ(fate_of(built_of({{lightweight_north}, {lightweight_north, {0, 50'000}}})),
            "spaceship at 0 with 18, period 4 by 0,-2, 2 ships");
}

TEST(Identify, AGunsStreamMayBeginIrregularly) {
  EXPECT_EQ(fate_of(built_of({{gun_south_east}, {glider_south_east, {54, 40}}})),
            "settles at 0 with 41, period 30, gun");
  // The block and the first glider that reaches it destroy each other.
  int destroyed = 0;
  for (int x = 210; x < 220; ++x) {
    const UnboundedWorld world = built_of({{gun_south_east}, {"2o$2o!", {x, 200}}});
    const std::vector<CellSet> with = history_of(world, 1000);
    const std::vector<CellSet> bare = history_of(built_of({{gun_south_east}}), 1000);
    const auto lacks_one_glider = [&](int generation) {
      return fate::contains(bare[generation], with[generation]) &&
             bare[generation].population() == with[generation].population() + 5;
    };
    if (!lacks_one_glider(1000)) continue;
    ++destroyed;
    int from = 1000;
    while (lacks_one_glider(from - 1)) --from;
    EXPECT_EQ(fate_of(world),
              fmt::format("settles at {} with {}, period 30, gun", from, with[from].population()));
  }
  EXPECT_GT(destroyed, 0);
}

TEST(Identify, AStreamThatEndsIsNoGun) {
  const UnboundedWorld eaten = built_of({{gun_south_east}, {"2o$obo$2bo$2b2o!", {214, 200}}});
  EXPECT_EQ(fate_of(eaten), fate_by_history(eaten, 1000));
  EXPECT_THAT(fate_of(eaten, 500), StartsWith("unknown"));
}

TEST(Identify, StreamsThatWillMeetHaveNotEscaped) {
  EXPECT_EQ(fate_of(built_of({{gun_south_west}, {gun_south_east, {60, 0}}})),
            "settles at 0 with 72, period 30, gun");
  EXPECT_THAT(fate_of(built_of({{gun_south_east}, {gun_south_west, {2000, 0}}}), 3000),
              StartsWith("unknown"));
}

TEST(Identify, WhatGrowsForEverIsUnknown) {
  const std::string puffer_train = "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!";
  const std::string switch_engine = "6bo$4bob2o$4bobo$4bo$2bo$obo!";
  const std::string line = "x = 2, y = 1, rule = B1e/S012345678\n2o!";
  for (const std::string& file : {puffer_train, switch_engine, line}) {
    EXPECT_THAT(fate_of(file, file == line ? 200 : 3000), StartsWith("unknown")) << file;
  }
}

TEST(Identify, GivesUpEarlyOnWhatFillsThePlane) {
  const Identity identity = identify(built_of({{"2o!"}}, "B12345678/S012345678"));
  EXPECT_EQ(identity.fate, Fate::unknown);
  EXPECT_TRUE(identity.outgrew_search);
  EXPECT_EQ(identity.population, (2 * identity.generation + 2) * (2 * identity.generation + 1));
}

TEST(Identify, OnABoardEverythingMustRepeatTogether) {
  const auto on = [](const std::string& grid, const std::string& cells) {
    return fate_of("#r B3/S23:" + grid + "\n#CXRLE Pos=0,0\n" + cells);
  };
  EXPECT_EQ(on("T31,20", glider_south_west), "spaceship at 0 with 5, period 4 by -1,1, 1 ships");
  EXPECT_THAT(on("P20,20", glider_south_east), EndsWith(" with 4, period 1"));
  EXPECT_EQ(on("T31,20", "3o!"), "oscillator at 0 with 3, period 2");
  EXPECT_EQ(on("T70,70", "2o!"), "dies at 1 with 0");
  // The glider goes round, and never meets the block.
  EXPECT_EQ(on("T40,40", "bo16b2o$2bo15b2o$3o!"), "oscillator at 0 with 9, period 160");
  EXPECT_EQ(on("T0,20", glider_south_east), "spaceship at 0 with 5, period 80 by 20,0, 1 ships");
  EXPECT_EQ(on("P30,0", lightweight_north), "spaceship at 0 with 9, period 4 by 0,-2, 1 ships");
}

// What does not repeat as a whole must at least have a population that does, from then on.
void check_soups(const std::string& rule, int soups) {
  constexpr int last = 400;
  int repeating = 0;
  for (int seed = 0; seed < soups; ++seed) {
    SCOPED_TRACE(fmt::format("{}, seed {}", rule, seed));
    Dice dice(seed);
    std::vector<CellWord> rows;
    for (int y = dice.between(2, 6); y > 0; --y) rows.push_back({-3, y - 3, dice.bits() % 64});
    const UnboundedWorld world{Plane(rows), parse_rule(rule).rule};
    if (const auto expected = fate_by_history(world, last)) {
      EXPECT_EQ(fate_without_count(world, last), *expected);
      ++repeating;
      continue;
    }
    const Identity identity = identify(world, {.limit = last, .threads = 1});
    if (identity.fate == Fate::unknown || identity.is_gun) continue;
    const auto engine = make_engine("sparse", 1);
    engine->load(world);
    engine->advance(identity.generation);
    for (int round = 0; round < 3; ++round) {
      EXPECT_EQ(engine->population(), identity.population);
      engine->advance(std::lcm(std::stoull(identity.period), 5040));
    }
  }
  EXPECT_GT(repeating, soups / 10) << rule;
}

const std::vector<std::string> soup_rules{"B3/S23",     "B36/S125",    "B2-a/S12", "B2/S34H",
                                          "B3/S2-i34q", "B013568/S01", "B3/S023V", "B3678/S34678"};

TEST(Identify, AgreesWithTheHistoryOfSoups) {
  for (const std::string& rule : soup_rules) check_soups(rule, 40);
}

TEST(LongIdentify, AgreesWithTheHistoryOfSoups) {
  for (const std::string& rule : soup_rules) check_soups(rule, 2000);
}

}  // namespace
}  // namespace life::test
