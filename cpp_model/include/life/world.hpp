// Everything that decides what comes next.
#pragma once

#include <cstdint>

#include "life/board.hpp"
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

}  // namespace life
