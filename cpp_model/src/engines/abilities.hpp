// Which engines suit a world.
#pragma once

#include <string_view>

#include "life/world.hpp"

namespace life {

// Whether it counts all eight neighbours, and only counts them.
[[nodiscard]] inline bool is_b_s(const Rule& rule) { return rule.family() == Family::totalistic; }

// Whether it has no end in one direction, but has one in the other.
[[nodiscard]] inline bool is_strip(const WorldInfo& info) { return info.strip.size != Size{}; }

// The name of the fastest CPU engine that can run such a world, whatever its cells.
[[nodiscard]] inline std::string_view engine_able_to_run(const WorldInfo& info) {
  return info.board ? "simd" : "sparse";
}

}  // namespace life
