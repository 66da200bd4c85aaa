#include "app/engine_choice.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "app/options.hpp"
#include "machine/classic_buttons.hpp"
#include "machine/software_machine.hpp"

namespace life::app {
namespace {

constexpr std::array engines{
    EngineChoice{"reference", EngineKind::software, make_reference_engine},
    EngineChoice{"rtl", EngineKind::rtl},
    EngineChoice{"classic", EngineKind::classic},
};

constexpr std::array<std::string_view, 5> planned{"rtl-xl", "block", "simd", "sparse", "gpu"};

}  // namespace

EngineChoice engine_named(std::string_view name) {
  std::string names;
  for (const EngineChoice& engine : engines) {
    if (engine.name == name) return engine;
    names += (names.empty() ? "" : ", ") + std::string(engine.name);
  }
  const bool is_planned = std::find(planned.begin(), planned.end(), name) != planned.end();
  throw Refusal((is_planned ? "this engine does not exist yet" : "no such engine") +
                ("; the engines are " + names));
}

Raster raster_of(const EngineChoice& engine) {
  return engine.kind == EngineKind::rtl ? sim::built_geometry().raster : Raster{};
}

std::unique_ptr<sim::Machine> make_machine(const EngineChoice& engine,
                                           const sim::RtlOptions& options,
                                           std::optional<std::uint64_t> fast_forward_rate) {
  if (engine.kind == EngineKind::rtl) return sim::make_rtl_machine(options);
  if (engine.kind == EngineKind::classic) {
    return sim::with_classic_buttons(sim::make_classic_machine(options));
  }
  return sim::make_software_machine(engine.make_software_engine(),
                                    {options.heartbeat, fast_forward_rate});
}

}  // namespace life::app
