// A pattern file's bytes.
#pragma once

#include <filesystem>

#include "life/files.hpp"

namespace life::app {

// Takes a pipe too, and "-" for standard input. Its errors name the file.
[[nodiscard]] PatternFile read_input(const std::filesystem::path& file);

}  // namespace life::app
