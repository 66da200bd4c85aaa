// What the core reports: docs/core.md, "Status".
#pragma once

#include <cstdint>
#include <string>

#include "life/board.hpp"
#include "life/core/settings.hpp"
#include "life/error.hpp"
#include "life/rule.hpp"

namespace life {

enum class Activity : std::uint8_t { none, seeding, loading, saving };
enum class Mode : std::uint8_t { paused, playing, step, running_to };

// Every status port. The defaults are those of power-on.
struct Status {
  Activity activity = Activity::none;
  Mode mode = Mode::paused;
  Speed speed{};
  bool fast_forward = false;
  RuleSummary rule{};  // family_o, birth_o, survival_o and letters_o
  Edges edges = Edges::torus;
  Cause fault = Cause::none;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  Zoom zoom{};
  Theme theme = Theme::dark;
  bool borders = true;
  bool status_line = true;
  bool help = false;
  bool show = false;     // the setting
  bool showing = false;  // the show is on
  Tool tool = Tool::brush;
  Brush brush{};
  Orientation orientation{};
  int rate = 0;  // only the XL core has one
  bool operator==(const Status&) const = default;
};

// Every field on one line, for reports.
[[nodiscard]] std::string to_string(const Status& status);

}  // namespace life
