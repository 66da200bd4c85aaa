// The window's title.
#pragma once

#include <string>

#include "viewer/player.hpp"

namespace life::sim {

[[nodiscard]] std::string title_of(const Frame& frame);

}  // namespace life::sim
