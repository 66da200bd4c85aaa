// The world after a clear or a reseed.
#pragma once

#include <optional>

#include "life/soup.hpp"
#include "life/world.hpp"

namespace life {

// At generation 0, with a soup or with nothing alive. On an unbounded board the soup has the
// default board's size, and its middle is 0,0.
[[nodiscard]] AnyWorld fresh_world(const WorldInfo& info, std::optional<Soup> soup);

}  // namespace life
