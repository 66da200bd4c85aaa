// The engines that --engine names.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "life/engine.hpp"
#include "machine/machine.hpp"
#include "rtl/engines.hpp"

namespace life::app {

enum class EngineKind : std::uint8_t { software, rtl, rtl_xl, classic };

struct EngineChoice {
  std::string_view name;
  EngineKind kind = EngineKind::software;
};

// Throws a Refusal that lists the engines.
[[nodiscard]] EngineChoice engine_named(std::string_view name);

[[nodiscard]] Raster raster_of(const EngineChoice& engine);

// Around `software`, if the choice is such an engine. Only that takes `frames`, and it takes only
// the heartbeat from `options`.
[[nodiscard]] std::unique_ptr<sim::Machine> make_machine(const EngineChoice& choice,
                                                         std::unique_ptr<Engine> software,
                                                         Frames frames,
                                                         const sim::RtlOptions& options);

}  // namespace life::app
