// Puts an engine through a seeded random history, beside the reference engine.
#pragma once

#include <cstdint>

#include "life/engine.hpp"

namespace life::test {

// Loads a world, then steps, draws and looks, and compares at every turn.
// The sizes gather round multiples of `tile`, where the engine cuts the board up.
void check_random_history(Engine& engine, std::uint32_t seed, Size tile);

}  // namespace life::test
