// Boards that may be unbounded, which no size stands for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "life/world.hpp"

namespace life::sim {

// "640x480" or "unbounded".
[[nodiscard]] std::string board_name(std::optional<Size> board);
// "a 640x480 board" or "an unbounded board".
[[nodiscard]] std::string a_board(std::optional<Size> board);

// Its edges; for a strip, those at which it ends.
[[nodiscard]] Edges edges_of(const WorldInfo& info);
// "the plane", "a 640x480 torus", "a 640x480 board with open edges" or "the strip T0,68".
[[nodiscard]] std::string place_name(const WorldInfo& info);

[[nodiscard]] std::uint64_t population_of(const AnyWorld& world);

// The cells and generation of `world` under the rest of `info`. They keep Golly's coordinates if
// they fit there, and are otherwise centred. Throws InputError if they do not fit at all.
[[nodiscard]] AnyWorld moved_onto(const WorldInfo& info, const AnyWorld& world);

}  // namespace life::sim
