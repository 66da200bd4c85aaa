// The pattern that `run` or `convert` writes: to a file, or for "-" as RLE to standard output.
#pragma once

#include <filesystem>

#include "app/options.hpp"
#include "output/pattern_file.hpp"

namespace life::app {

// Both throw InputError if the name is of no format, and the second if that cannot hold the cells.
[[nodiscard]] Format format_of_output(const std::filesystem::path& out);
void write_output(const std::filesystem::path& out, const sim::PatternWriter& write);

// A command's one line. It goes to standard error if the pattern has standard output.
void print_result(const std::string& line, const Options& options);

}  // namespace life::app
