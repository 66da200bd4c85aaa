// Seeded random choices.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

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

}  // namespace life::test
