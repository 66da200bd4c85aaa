// Fits the speed that the options ask for to the engine.
#pragma once

#include <cstdint>

#include "app/options.hpp"
#include "viewer/scene.hpp"

namespace life::app {

enum class TooFast : std::uint8_t { refuse, use_top_speed };

// Refuses a speed that the engine does not have. Afterwards only rtl-xl has a rate.
void check_speed(sim::Scene& scene, const Options& options, TooFast too_fast);

}  // namespace life::app
