// Puts an engine through a seeded random history on the plane, beside the sparse engine.
#pragma once

#include <cstdint>

#include "life/engine.hpp"

namespace life::test {

// Loads, steps, leaps, draws and looks, and compares at every turn.
void check_plane_history(Engine& engine, std::uint32_t seed);

}  // namespace life::test
