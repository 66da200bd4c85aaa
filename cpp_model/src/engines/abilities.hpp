// What an engine may lack. Each require_ function throws an EngineError that names a better one.
#pragma once

#include <string_view>

#include "life/world.hpp"

namespace life {

// Whether it counts all eight neighbours, and only counts them.
[[nodiscard]] inline bool is_b_s(const Rule& rule) { return rule.family() == Family::totalistic; }

// The name of the fastest CPU engine that can run such a world, whatever its cells.
[[nodiscard]] std::string_view engine_able_to_run(const WorldInfo& info);

void require_bounded(std::string_view engine, const WorldInfo& info);
void require_b_s(std::string_view engine, const WorldInfo& info);

}  // namespace life
