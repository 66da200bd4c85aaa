// Each of these gives the generated part of one file. Its template holds the rest.
#pragma once

#include <string>

#include "app/command_table.hpp"

namespace life::manual {

[[nodiscard]] std::string man_page(const app::CommandTable& table);
[[nodiscard]] std::string bash_completion(const app::CommandTable& table);
[[nodiscard]] std::string zsh_completion(const app::CommandTable& table);
[[nodiscard]] std::string fish_completion(const app::CommandTable& table);

}  // namespace life::manual
