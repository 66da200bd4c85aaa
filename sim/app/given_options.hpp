// The options as they were given, and their checks against each other.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "app/options.hpp"
#include "machine/video_modes.hpp"

namespace life::app {

inline constexpr std::uint64_t default_trace_clocks = 10'000;
inline constexpr std::string_view engine_to_verify = "rtl";

// Those whose meaning depends on other options.
struct GivenOptions {
  std::map<const SettingRow*, bool> switches;  // CLI11 reads a flag only into a variable
  std::optional<EngineChoice> engine;
  std::optional<sim::VideoMode> video;
  std::optional<RuleText> rule;
  std::optional<std::uint32_t> seed;
  std::optional<int> density;
  std::optional<std::uint64_t> generations;
  std::optional<std::string_view> memory_option;  // one of them
  sim::TraceRequest trace;
};

// Completes `options`. Throws a Refusal if any two do not suit each other.
void settle(const GivenOptions& given, Options& options);

}  // namespace life::app
