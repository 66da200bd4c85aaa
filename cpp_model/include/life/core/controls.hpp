// What goes into the core and what it reports: docs/core.md, "Commands" and "Status".
#pragma once

#include <cstdint>
#include <string>

#include "life/board.hpp"
#include "life/error.hpp"
#include "life/rule.hpp"

namespace life {

// A command on an earlier clock of a frame than this acts in that frame.
inline constexpr int boundary_clock = 32;

enum class Op : std::uint8_t {
  pause = 1,
  play,
  step,
  run_to,
  speed,
  fast_forward,
  clear,
  reseed,
  seed,
  density,
  rule,
  edges,
  view_x,
  view_y,
  plain,
  save,
  reset,
  // Only a model with a software engine knows this one. Bits 47:24 over bits 23:0.
  speed_ratio = 128,
};

struct Command {
  Op op = Op::pause;
  std::uint64_t argument = 0;
};

// Generations a frame, in lowest terms. Both numbers are 1 to 2^24 - 1.
struct Speed {
  std::uint32_t generations = 1;
  std::uint32_t frames = 1;
  bool operator==(const Speed&) const = default;
};

// "4" or "1/8".
[[nodiscard]] std::string to_string(Speed speed);
// What a `speed` argument or speed_o means.
[[nodiscard]] Speed speed_from_code(unsigned code);

// Op::speed for a power of two from 1/64 to 64, else Op::speed_ratio.
[[nodiscard]] Command speed_command(Speed speed);
[[nodiscard]] Command rule_command(Rule rule);
[[nodiscard]] Command edges_command(Edges edges);

enum class Activity : std::uint8_t { none, seeding, loading, saving };
enum class Mode : std::uint8_t { paused, playing, step, running_to };

struct Status {
  Activity activity = Activity::none;
  Mode mode = Mode::paused;
  Speed speed{};
  bool fast_forward = false;
  Rule rule{};
  Edges edges = Edges::torus;
  Cause fault = Cause::none;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  bool operator==(const Status&) const = default;
};

// Every field on one line, for reports.
[[nodiscard]] std::string to_string(const Status& status);

}  // namespace life
