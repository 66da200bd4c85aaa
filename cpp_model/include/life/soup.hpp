// The random board of docs/spec/core.md, "The soup".
#pragma once

#include <cstdint>

#include "life/board.hpp"

namespace life {

struct Soup {
  std::uint32_t seed = 1;
  int density = 128;  // live cells in 256
};

[[nodiscard]] Board make_soup(Size size, Soup soup);

}  // namespace life
