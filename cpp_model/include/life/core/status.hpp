// What the core reports: docs/spec/core.md, "Status".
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
// The button that waits for its second press.
enum class Question : std::uint8_t { none, clear, reseed };

// The `fade` at which the status line is gone.
inline constexpr int full_fade = 32;

[[nodiscard]] constexpr Mode mode_in_force(Mode mode, const Settings& settings) {
  return settings.hold && mode == Mode::playing ? Mode::paused : mode;
}

// The defaults are those of power-on.
struct Status {
  Activity activity = Activity::none;
  Mode mode = Mode::paused;
  Speed speed{};
  RuleSummary rule{};
  Edges edges = Edges::torus;
  Cause fault = Cause::none;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  Zoom zoom{};
  bool showing = false;       // the show is on
  int showpiece = 0;          // that it is on, counting from 1 in showpiece_rows; else 0
  Theme theme = Theme::dark;  // in use
  int fade = 0;               // of the status line
  bool drawn_on = false;
  Question question = Question::none;
  bool pen_works = false;  // in this frame
  Settings settings{};
  bool operator==(const Status&) const = default;
};

// Every field on one line, for reports.
[[nodiscard]] std::string to_string(const Status& status);

}  // namespace life
