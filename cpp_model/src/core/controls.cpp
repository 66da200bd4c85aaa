#include "life/core/controls.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace life {
namespace {

constexpr unsigned code_of_speed_1 = 6;
constexpr unsigned code_of_speed_64 = 12;

constexpr std::array<std::string_view, 4> activity_names{"none", "seeding", "loading", "saving"};
constexpr std::array<std::string_view, 4> mode_names{"paused", "playing", "step", "running to"};

}  // namespace

std::string to_string(Speed speed) {
  if (speed.frames == 1) return fmt::to_string(speed.generations);
  return fmt::format("{}/{}", speed.generations, speed.frames);
}

Speed speed_from_code(unsigned code) {
  code &= 0xFU;
  if (code < code_of_speed_1) return {1, 1U << (code_of_speed_1 - code)};
  return {1U << (code - code_of_speed_1), 1};
}

Command speed_command(Speed speed) {
  for (unsigned code = 0; code <= code_of_speed_64; ++code) {
    if (speed_from_code(code) == speed) return {Op::speed, code};
  }
  return {Op::speed_ratio, std::uint64_t{speed.generations} << 24 | speed.frames};
}

Command rule_command(Rule rule) {
  return {Op::rule, std::uint64_t{rule.survival} << 9 | rule.birth};
}

Command edges_command(Edges edges) { return {Op::edges, edges == Edges::torus ? 1U : 0U}; }

std::string to_string(const Status& status) {
  return fmt::format(
      "activity {}, mode {}, speed {}, fast-forward {}, rule {}, edges {}, fault {}, "
      "generation {}, population {}",
      activity_names.at(static_cast<std::size_t>(status.activity)),
      mode_names.at(static_cast<std::size_t>(status.mode)), to_string(status.speed),
      status.fast_forward ? "on" : "off", to_string(status.rule),
      status.edges == Edges::torus ? "torus" : "dead", to_string(status.fault), status.generation,
      status.population);
}

}  // namespace life
