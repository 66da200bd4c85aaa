// Takes tiles through a few generations, one tile to each lane of a vector.
#pragma once

#include <cstdint>
#include <span>

#include "engines/decision_diagram.hpp"
#include "engines/tiles.hpp"

namespace life {

// Rule::at() for one generation, in both forms that the kernels take.
struct TileRule {
  explicit TileRule(const Rule& given) : rule(given), diagram(given.table()) {}

  Rule rule;
  DecisionDiagram diagram;
};

struct TileStep {
  TileMap& map;
  const TileRule& first_rule;  // the two take turns
  const TileRule& second_rule;
  int generations;  // 1 to the map's halo
  int from;         // the copy of the cells to read. The other is written
};

// For each tile, gives the places that can see a difference from the cells that it wrote over.
// Calls for different tiles may run at the same time.
void step_tiles(const TileStep& step, std::span<const TileId> ids, std::span<Places> changed);

}  // namespace life
