// Takes one rectangle of a board through many generations while its rows are in the cache.
#pragma once

#include "engines/kernel_rule.hpp"
#include "life/world.hpp"

namespace life {

// A patch is read with a halo, of which each generation uses up one more cell.
inline constexpr int most_patch_generations = 64;
// With the halos, a width is best a multiple of the first and must not pass the second.
inline constexpr int patch_width_unit = 512;
inline constexpr int most_patch_width = 10 * patch_width_unit;

// The cells on each side. A row that needs none is one patch, whatever its width.
[[nodiscard]] inline int patch_halo(const World& world) {
  const int width = world.board.size().width;
  const bool fills_a_ring = width % patch_width_unit == 0 && width <= most_patch_width;
  return world.edges == Edges::torus && fills_a_ring ? 0 : most_patch_generations;
}

// Writes the patch's part of `next`. The rule is the world's. Its left side is a multiple of 64,
// and so is its right side unless that is the board's.
void step_patch(const World& world, const KernelRule& rule, Box patch, int generations,
                Board& next);

}  // namespace life
