// The result of a command, for people or for scripts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/options.hpp"
#include "life/core/controls.hpp"

namespace life::app {

struct Report {
  std::string summary{};  // for people; the rest is for --json
  Status status{};
  WorldInfo world;                      // the status has no size, and does not hold all of a table
  std::optional<std::string> engine{};  // the one in use at the end, if not as the options name it
  std::optional<double> seconds{};
  std::optional<std::uint64_t> clocks{};
  std::optional<std::uint64_t> frames{};
  std::uint64_t late_frames = 0;  // beside those: their pixels were not compared
  std::optional<bool> agreed{};
  std::optional<std::uint64_t> mismatch_clock{};
  std::optional<std::string> replay{};
  std::optional<std::filesystem::path> out{};
};

// One line: the summary, or with --json one object.
void print_report(const Report& report, const Options& options);

}  // namespace life::app
