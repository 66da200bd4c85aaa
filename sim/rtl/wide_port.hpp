// Reads a port of more than 64 bits, which Verilator keeps as 32-bit words, the lowest first.
#pragma once

#include <cstdint>

#include "life/rule.hpp"

namespace life::sim {

[[nodiscard]] inline std::uint64_t bits_at(const std::uint32_t* words, int low, int width) {
  std::uint64_t value = 0;
  for (int bit = low + width - 1; bit >= low; --bit) {
    value = value << 1 | (words[bit / 32] >> bit % 32 & 1U);
  }
  return value;
}

// One bit for each of Hensel's letters, for each count from 0 up.
[[nodiscard]] inline Letters letters_at(const std::uint32_t* words, int low) {
  Letters letters{};
  const int width = static_cast<int>(hensel_letters.size());
  for (std::uint16_t& of_count : letters) {
    of_count = static_cast<std::uint16_t>(bits_at(words, low, width));
    low += width;
  }
  return letters;
}

}  // namespace life::sim
