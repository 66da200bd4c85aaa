// The keyboard: one table gives both the bindings and the help.
#pragma once

#include <SDL.h>

#include <optional>
#include <string_view>
#include <vector>

#include "viewer/controls.hpp"

namespace life::sim {

struct HelpLine {
  std::string_view keys;
  std::string_view meaning;
};

// None for an unbound key, and for a held one whose action should not repeat.
[[nodiscard]] std::optional<Action> action_of(const SDL_KeyboardEvent& key);

[[nodiscard]] std::vector<HelpLine> help_lines(bool classic);

}  // namespace life::sim
