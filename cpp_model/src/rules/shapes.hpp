// The shapes that Hensel's letters stand for: docs/spec/formats.md, "Rules".
#pragma once

#include <cstdint>

namespace life {

// The bits of a RuleTable's index.
namespace compass {
inline constexpr unsigned nw = 256, n = 128, ne = 64;
inline constexpr unsigned w = 32, centre = 16, e = 8;
inline constexpr unsigned sw = 4, s = 2, se = 1;
}  // namespace compass

inline constexpr int most_neighbours = 8;

// The letters that exist for this many neighbours, as in Letters.
[[nodiscard]] std::uint16_t letters_of_count(int count);
// The one bit of those that names the live neighbours in a RuleTable's index.
[[nodiscard]] std::uint16_t letter_of_neighbours(unsigned index);

}  // namespace life
