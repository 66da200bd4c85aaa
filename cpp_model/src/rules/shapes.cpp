#include "rules/shapes.hpp"

#include <array>
#include <bit>

#include "life/rule.hpp"

namespace life {
namespace {

using namespace compass;

struct NamedShape {
  char letter;
  unsigned neighbours;
};

constexpr auto shapes_up_to_four = std::to_array<NamedShape>({
    {'a', 0},  // never written: it stands for bit 0
    {'c', ne},
    {'e', n},
    {'a', n | ne},
    {'c', ne | se},
    {'e', n | e},
    {'i', n | s},
    {'k', n | se},
    {'n', ne | sw},
    {'a', n | ne | e},
    {'c', ne | se | sw},
    {'e', n | e | s},
    {'i', ne | e | se},
    {'j', n | e | se},
    {'k', n | e | sw},
    {'n', n | ne | se},
    {'q', n | ne | sw},
    {'r', n | ne | s},
    {'y', n | se | sw},
    {'a', n | ne | e | se},
    {'c', ne | se | sw | nw},
    {'e', n | e | s | w},
    {'i', n | ne | se | s},
    {'j', n | e | s | sw},
    {'k', n | e | se | sw},
    {'n', ne | e | se | sw},
    {'q', n | ne | e | sw},
    {'r', n | ne | e | s},
    {'t', n | se | s | sw},
    {'w', ne | e | s | sw},
    {'y', n | ne | se | sw},
    {'z', n | ne | s | sw},
});

constexpr std::array clockwise{n, ne, e, se, s, sw, w, nw};
constexpr unsigned all_neighbours = 511 - compass::centre;

constexpr unsigned transformed(unsigned neighbours, int quarter_turns, bool mirrored) {
  unsigned result = 0;
  for (int i = 0; i < most_neighbours; ++i) {
    const int place = (mirrored ? most_neighbours - i : i) + 2 * quarter_turns;
    if ((neighbours & clockwise[i]) != 0) result |= clockwise[place % most_neighbours];
  }
  return result;
}

struct LetterIndex {
  std::array<std::uint16_t, 512> by_neighbours{};
  Letters by_count{};

  constexpr LetterIndex() {
    for (const auto [letter, shape] : shapes_up_to_four) {
      const std::uint16_t bit = 1U << hensel_letters.find(letter);
      for (int turns = 0; turns < 4; ++turns) {
        for (const bool mirrored : {false, true}) {
          const unsigned neighbours = transformed(shape, turns, mirrored);
          add(neighbours, bit);
          if (std::popcount(shape) < 4) add(all_neighbours - neighbours, bit);
        }
      }
    }
  }

  constexpr void add(unsigned neighbours, std::uint16_t letter) {
    by_neighbours[neighbours] = letter;
    by_count[std::popcount(neighbours)] |= letter;
  }
};

constexpr LetterIndex letter_index;

}  // namespace

std::uint16_t letters_of_count(int count) { return letter_index.by_count.at(count); }

std::uint16_t letter_of_neighbours(unsigned index) {
  return letter_index.by_neighbours[index & all_neighbours];
}

}  // namespace life
