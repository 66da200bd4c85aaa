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
  std::optional<Size> board;            // none if unbounded
  Rule rule;                            // the status does not hold all of a table
  std::optional<std::string> engine{};  // the one in use at the end, if not as the options name it
  std::optional<double> seconds{};
  std::optional<std::uint64_t> clocks{};
  std::optional<std::uint64_t> frames{};
  std::optional<bool> agreed{};
  std::optional<std::uint64_t> mismatch_clock{};
  std::optional<std::string> replay{};
  std::optional<std::filesystem::path> out{};
};

// " on 2240x1125" for rtl-xl, whose board the user may not expect. Otherwise empty.
[[nodiscard]] std::string on_chosen_board(const Report& report, const Options& options);

// One line on standard output: the summary, or with --json one object.
void print_report(const Report& report, const Options& options);

}  // namespace life::app
