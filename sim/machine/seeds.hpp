// The core has no port for its seed, so whoever wants to name a soup counts along.
#pragma once

#include <cstdint>

namespace life::sim {

// What the `reseed` button makes of a seed: docs/interaction.md, "Buttons".
[[nodiscard]] constexpr std::uint32_t seed_after(std::uint32_t seed) {
  constexpr std::uint32_t counted_bits = 0xFFFFFF;
  return (seed & ~counted_bits) | ((seed + 1) & counted_bits);
}

}  // namespace life::sim
