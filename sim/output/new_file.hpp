// Output files that never take the place of an earlier one.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace life::sim {

// Has `write` fill the first of STEM-0001.EXT, STEM-0002.EXT and on that does not exist, and gives
// its name. Nothing is left if `write` throws.
std::filesystem::path write_new_file(
    const std::filesystem::path& stem, std::string_view extension,
    const std::function<void(const std::filesystem::path&)>& write);

}  // namespace life::sim
