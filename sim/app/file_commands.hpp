// The commands that take only a pattern file and its board.
#pragma once

#include <fmt/core.h>

#include <filesystem>

#include "app/options.hpp"
#include "life/error.hpp"

namespace life::app {

ExitStatus info(const Options& options);
ExitStatus identify(const Options& options);
ExitStatus convert(const Options& options);

// convert() for a folder.
ExitStatus convert_folder(const std::filesystem::path& from, const std::filesystem::path& to,
                          const Options& options);

[[nodiscard]] inline Space space_of(const Options& options) {
  return options.unbounded ? Space::plane : Space::automatic;
}

// What `work` gives. A refusal of its own is passed on with the file's name.
template <typename Work>
auto about_file(const std::filesystem::path& file, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw Refusal(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace life::app
