// The window's title.
#pragma once

#include <string>
#include <string_view>

#include "viewer/player.hpp"

namespace life::sim {

[[nodiscard]] std::string title_of(const Frame& frame, std::string_view engine);

}  // namespace life::sim
