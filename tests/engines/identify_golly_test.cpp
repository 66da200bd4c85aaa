// identify() on the oscillators, spaceships, methuselahs and guns of Debian's golly package,
// against their comments. Where the whole pattern soon repeats, bgolly confirms that too.
#include <gmock/gmock.h>

#include <regex>

#include "identities.hpp"
#include "life/files.hpp"
#include "support/bgolly.hpp"
#include "support/patterns.hpp"

namespace life::test {
namespace {

struct KnownFate {
  std::filesystem::path path;
  std::string line;  // a regular expression for line_of()
  std::uint64_t limit = Search{}.limit;
};

void PrintTo(const KnownFate& known, std::ostream* out) { *out << known.path.string(); }

// Lifetimes, final populations, periods and speeds are those of the comments, wherever they give
// any. Many collections have labels made of cells, which die in the first generations.
const std::vector<KnownFate> quick_fates{
    {"Life/Methuselahs/acorn.lif", "settles at 5206 with 633, period 2, 13 ships"},
    {"Life/Methuselahs/blom.rle", "settles at 23314 with 2740, .*"},
    {"Life/Methuselahs/iwona.rle", "settles at 28786 with 3091, period 2, 47 ships"},
    {"Life/Methuselahs/justyna.rle", "settles at 26458 with 3548, period 2, 43 ships"},
    {"Life/Methuselahs/lidka-predecessor.rle", "settles at 29055 with 1625, period 2, 28 ships"},
    {"Life/Methuselahs/natural-LWSS.rle", "settles at 23334 with 2898, .*"},
    {"Life/Methuselahs/rabbits-relation-17423.rle", "settles at 17423 with 1749, .*"},
    {"Life/Methuselahs/rabbits-relation-17465.rle", "settles at 17465 with 1749, .*"},
    {"Life/Methuselahs/rabbits.lif", "settles at 17331 with 1744, .*"},
    {"Life/Methuselahs/temp-pulsars-big-s.rle", "settles at 21035 with 2570, .*"},
    {"Life/Miscellaneous/die658.rle", "dies at 658 with 0"},
    {"Life-Like/spiral-growth.rle", "settles at .*, period 2"},

    {"Life/Oscillators/billiard-table.rle", "settles at 1 with .*, period [0-9]+"},
    {"Life/Oscillators/extensible-low-period.rle", "oscillator .*"},
    {"Life/Oscillators/glider-stream-crystal.rle", "settles .*, period [0-9]+"},
    {"Life/Oscillators/honey-farm-hasslers.rle", "oscillator .*"},
    {"Life/Oscillators/low-period.rle", "oscillator .*, period 720720"},  // 2 to 16
    {"Life/Oscillators/p138.rle", "settles .*, period 138"},
    {"Life/Oscillators/phase-shift.rle", "oscillator .*"},
    {"Life/Oscillators/queen-bee-turn.rle", "oscillator .*, period 88"},
    {"Life/Oscillators/traffic-light-hasslers.rle", "oscillator .*"},
    {"Life/Oscillators/unique-high-period.rle", "oscillator .*"},
    {"Non-Totalistic/JustFriends/oscillators.rle", "oscillator .*"},
    {"Non-Totalistic/JustFriends/p137loop.rle", "oscillator .*, period 137"},
    {"Non-Totalistic/JustFriends/p384drifter.rle", "oscillator .*, period 384"},
    {"Life/Bounded-Grids/agar-p3.rle", "oscillator .*, period 3"},
    {"Life/Bounded-Grids/herringbone-agar-p14.rle", "oscillator .*, period 14"},
    {"Life/Still-Lifes/random.rle", "still life .*"},
    {"Life/Still-Lifes/stripey.rle", "still life .*"},

    {"Life/Spaceships/2c5-orthogonal.rle", "settles at 3 .*, period 10 by -4,0, .*"},
    {"Life/Spaceships/c3-orthogonal.rle", "settles at 3 .*, period 3 by -1,0, .*"},
    {"Life/Spaceships/c4-diagonal.rle", "settles at 3 .*, period 4 by -1,-1, .*"},
    {"Life/Spaceships/c4-orthogonal.rle", "settles at 3 .*, period 4 by -1,0, .*"},
    {"Life/Spaceships/Corder-lineship.rle", "spaceship .*, period 96 by -8,-8, 1 ships"},
    {"Life/Spaceships/Cordership-LWSS-freeze-tag.rle", "spaceship .*, period 384 by -32,-32, .*"},
    {"Life/Spaceships/Cordership-boat-burner.rle", "spaceship .*, period 576 by -48,-48, .*"},
    {"Life/Spaceships/corderships.rle", "settles .*, period 1, [0-9]+ ships"},
    {"Life/Spaceships/diagonal.rle", "settles at 0 .*, period 1, [0-9]+ ships"},
    {"Life/Spaceships/orthogonal.rle", "settles .*, period 1, [0-9]+ ships"},
    {"Life/Spaceships/short-thin.rle", "settles at 0 .*, period 1, [0-9]+ ships"},
    {"Life/Spaceships/smallest-low-period.rle", "settles at 0 .*, period 1, 23 ships"},
    {"Life/Spaceships/spaceship-types.rle", "settles at 0 .*, period 1, [0-9]+ ships"},
    {"Life-Like/HighLife-replicator-spaceship.rle", "spaceship .*, period 144 by 8,-8, .*"},
    {"Life-Like/p168-knightship.rle", "spaceship .*, period 168 by 7,8, 1 ships"},
    {"Non-Totalistic/JustFriends/spaceships.rle", "settles at 0 .*, period 1, [0-9]+ ships"},
    {"Non-Totalistic/p42-knightship.rle", "spaceship .*, period 42 by 12,-4, 1 ships"},

    {"Life/Guns/gun-p165mwss.rle", "settles at 0 .*, period 165, gun"},
    {"Life/Guns/p59-gun-with-Snark-reflectors.rle", "settles at 0 .*, period 59, gun"},
    {"Life/Guns/period-52-glider-gun.rle", "settles at 0 .*, period 52, gun"},
    {"Life-Like/Day-and-Night-gun-and-antigun.rle", "settles at 0 .*, period 400, gun"},
    {"Life/Rakes/basic-rakes.rle", "unknown at 2000 .*", 2000},
    {"Life/Breeders/breeder.lif", "unknown at 1000 .*", 1000}};

const std::vector<KnownFate> slow_fates{
    // Their comments say that they stabilise, but that is as puffers, which grow for ever.
    {"Life/Methuselahs/ark1.rle", "unknown at 100000 .*"},
    {"Life/Methuselahs/ark2.rle", "unknown at 100000 .*"},
    {"Life-Like/ice-nine.rle", "settles at 435374 with 400, period 1", 500'000},
    {"Life-Like/white-whale.rle", "unknown at 100000 .*"},
    {"Life/Oscillators/p103079214841.rle", "unknown at 100000 .*"},
    // The least common multiple of the 83 periods that its comments list.
    {"Life/Oscillators/DRH-oscillators.rle", "settles .*, period 4729616579535966518400"},
    {"Life/Spaceships/adjustable-Corder-lineship.rle",
     "spaceship at 0 with 4620, period 6144 by -512,-512, .*"},
    {"Non-Totalistic/pondpuffer-spaceship.rle", "spaceship .*, period 1552 by 22,-22, 1 ships"},
    {"Life/Guns/2c5-spaceship-gun-p416.rle", "settles at 0 .*, period 416, gun"},
    // It fires every 784 generations, but some gliders inside it take two such rounds.
    {"Life/Guns/Cordership-gun-p784.rle", "settles at 0 .*, period 1568, gun"},
    {"Life/Guns/infinite-Corderships-gun.rle.gz", "unknown at 100000 .*"}};

class GollyFate : public testing::TestWithParam<KnownFate> {};

TEST_P(GollyFate, IsWhatItsCommentsSay) {
  const std::filesystem::path file = golly_patterns / GetParam().path;
  const AnyWorld world = read_any({.bytes = read_file(file)}).world;
  const Identity identity = identify(world, {.limit = GetParam().limit, .threads = 1});
  EXPECT_TRUE(std::regex_match(line_of(identity), std::regex(GetParam().line)))
      << line_of(identity);

  constexpr double most_for_bgolly = 10'000;
  const bool keeps_together = identity.ships == 0 || identity.dx != "0" || identity.dy != "0";
  if (identity.fate == Fate::unknown || identity.is_gun || !keeps_together ||
      info_of(world).board || identity.generation + std::stod(identity.period) > most_for_bgolly) {
    return;
  }
  const auto repeats_from = [&](int generation) {
    std::vector<Point> cells = bgolly_read(file, generation);
    for (Point& cell : cells)
      cell = {cell.x + std::stoi(identity.dx), cell.y + std::stoi(identity.dy)};
    return cells == bgolly_read(file, generation + std::stoi(identity.period));
  };
  EXPECT_TRUE(repeats_from(identity.generation));
  EXPECT_TRUE(identity.generation == 0 || !repeats_from(identity.generation - 1));
}

INSTANTIATE_TEST_SUITE_P(, GollyFate, testing::ValuesIn(quick_fates), NameOfFile());
INSTANTIATE_TEST_SUITE_P(Long, GollyFate, testing::ValuesIn(slow_fates), NameOfFile());

}  // namespace
}  // namespace life::test
