// Seeded random choices, and pattern files made from them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "life/files.hpp"

namespace life::test {

// The standard distributions differ between libraries; a seed must mean the same everywhere.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : generator_(seed) {}

  std::uint64_t bits() { return generator_(); }
  int between(int low, int high) { return low + static_cast<int>(bits() % (high - low + 1)); }
  bool one_in(int chances) { return bits() % chances == 0; }

  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[bits() % choices.size()];
  }

 private:
  std::mt19937_64 generator_;
};

// Of any kind, and mostly right for the board: the rest sit just past a limit, or are damaged.
[[nodiscard]] PatternFile random_file(Dice& dice, Size board);

}  // namespace life::test
