// A pattern file's bytes.
#pragma once

#include <cstdint>
#include <filesystem>

#include "life/files.hpp"

namespace life::app {

inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} << 20;

// Takes a pipe too, and "-" for standard input. Its errors name the file.
[[nodiscard]] PatternFile read_input(const std::filesystem::path& file);

}  // namespace life::app
