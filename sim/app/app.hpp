// The `life` program: docs/spec/life.md.
#pragma once

#include <string>
#include <vector>

namespace life::app {

// `words` is the command line, with the program's name first. Gives the exit status.
[[nodiscard]] int run_program(const std::vector<std::string>& words);

}  // namespace life::app
