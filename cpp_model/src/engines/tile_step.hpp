// Takes tiles through a few generations, one tile to each lane of a vector.
#pragma once

#include <cstdint>
#include <span>

#include "engines/kernel_rule.hpp"
#include "engines/tiles.hpp"

namespace life {

struct TileStep {
  TileMap& map;
  const KernelRule& rule;
  std::uint64_t generation;  // of the cells that are read
  int generations;           // 1 to the map's halo
  int from;                  // the copy of the cells to read. The other is written
};

// For each tile, gives the places that can see a difference from the cells that it wrote over.
// Calls for different tiles may run at the same time.
void step_tiles(const TileStep& step, std::span<const TileId> ids, std::span<Places> changed);

}  // namespace life
