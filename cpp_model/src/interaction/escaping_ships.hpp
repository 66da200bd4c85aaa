// Tells a pattern's body from the small ships that fly away from it:
// docs/spec/interaction.md, "Following on the plane".
#pragma once

#include <cstdint>

#include "life/world.hpp"

namespace life {

struct Body {
  Box box;                       // of all the cells, if there is nothing but ships
  std::uint64_t ship_cells = 0;  // that had to be looked at
};

[[nodiscard]] Body body_of(const UnboundedWorld& world);

}  // namespace life
