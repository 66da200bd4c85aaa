// From the words of a command line to Options.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/command_table.hpp"
#include "app/options.hpp"

namespace life::app {

// None if the words asked for help or the version, which is then printed. Throws Refusal.
[[nodiscard]] std::optional<Options> parse_command_line(const std::vector<std::string>& words);

[[nodiscard]] CommandTable command_table();

}  // namespace life::app
