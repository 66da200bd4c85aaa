// What the commands print of files.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "life/files.hpp"

namespace life::app {

[[nodiscard]] nlohmann::ordered_json json_of(const PatternSummary& summary);
[[nodiscard]] std::string json_line(const nlohmann::ordered_json& object);
// On standard error, each after the file's name.
void print_notes(const std::filesystem::path& file, const Notes& notes);

}  // namespace life::app
