// Everything that decides what comes next.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "life/board.hpp"
#include "life/plane.hpp"
#include "life/rule.hpp"

namespace life {

// The largest generation that the core counts and that a file may name.
inline constexpr std::uint64_t max_generation = (std::uint64_t{1} << 48) - 1;

struct World {
  Board board;
  Rule rule{};
  Edges edges = Edges::torus;
  std::uint64_t generation = 0;
  bool operator==(const World&) const = default;
};

// A world with no end. Its coordinates are Golly's.
struct UnboundedWorld {
  Plane plane;
  Rule rule{};
  std::uint64_t generation = 0;
  Grid strip{};  // if it has one side, such as Golly's :T0,68, the world ends in that direction

  bool operator==(const UnboundedWorld&) const = default;
};

using AnyWorld = std::variant<World, UnboundedWorld>;

// All of a world but its cells.
struct WorldInfo {
  std::optional<Size> board = default_board_size;  // none if unbounded
  Rule rule{};
  Edges edges = Edges::torus;  // none if unbounded
  std::uint64_t generation = 0;
  Grid strip{};
  bool operator==(const WorldInfo&) const = default;
};

[[nodiscard]] WorldInfo info_of(const World& world);
[[nodiscard]] WorldInfo info_of(const AnyWorld& world);

}  // namespace life
