// The engines that --engine names: the library's software engines, and the RTL.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "life/engine.hpp"
#include "machine/machine.hpp"
#include "rtl/engines.hpp"

namespace life::app {

enum class EngineKind : std::uint8_t { software, rtl, rtl_xl, classic };

struct EngineChoice {
  std::string_view name;
  std::string_view help;
  Geometry geometry{};  // with the board that a soup gets unless the user chooses one
  bool has_plane = false;
  EngineKind kind = EngineKind::software;
  std::unique_ptr<sim::Machine> (*make_rtl)(const sim::RtlOptions&) = nullptr;
};

[[nodiscard]] std::vector<EngineChoice> all_engines();
// Throws a Refusal that lists the engines.
[[nodiscard]] EngineChoice engine_named(std::string_view name);

// Around `software`, if the choice is such an engine. Only that takes `frames`, and it takes only
// the heartbeat from `options`.
[[nodiscard]] std::unique_ptr<sim::Machine> make_machine(const EngineChoice& choice,
                                                         std::unique_ptr<Engine> software,
                                                         Frames frames,
                                                         const sim::RtlOptions& options);

}  // namespace life::app
