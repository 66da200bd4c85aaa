// The engines that --engine names.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "life/engine.hpp"
#include "machine/machine.hpp"
#include "rtl/engines.hpp"

namespace life::app {

enum class EngineKind : std::uint8_t { software, rtl, classic };

struct EngineChoice {
  std::string_view name;
  EngineKind kind = EngineKind::software;
  std::unique_ptr<Engine> (*make_software_engine)() = nullptr;
};

// Throws a Refusal that lists the engines.
[[nodiscard]] EngineChoice engine_named(std::string_view name);

[[nodiscard]] Raster raster_of(const EngineChoice& engine);

// A software engine takes only the heartbeat from `options`; only it takes `fast_forward_rate`.
[[nodiscard]] std::unique_ptr<sim::Machine> make_machine(
    const EngineChoice& engine, const sim::RtlOptions& options,
    std::optional<std::uint64_t> fast_forward_rate = std::nullopt);

}  // namespace life::app
