#include "app/engine_choice.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "app/options.hpp"
#include "machine/classic_buttons.hpp"
#include "machine/software_engines.hpp"
#include "machine/software_machine.hpp"

namespace life::app {
namespace {

std::vector<EngineChoice> all_engines() {
  std::vector<EngineChoice> engines(sim::software_engines.size());
  std::ranges::transform(sim::software_engines, engines.begin(),
                         [](std::string_view name) { return EngineChoice{name}; });
  engines.insert(
      engines.end(),
      {{"rtl", EngineKind::rtl}, {"rtl-xl", EngineKind::rtl_xl}, {"classic", EngineKind::classic}});
  return engines;
}

}  // namespace

EngineChoice engine_named(std::string_view name) {
  std::string names;
  for (const EngineChoice& engine : all_engines()) {
    if (engine.name == name) return engine;
    names += (names.empty() ? "" : ", ") + std::string(engine.name);
  }
  throw Refusal("no such engine; the engines are " + names);
}

Raster raster_of(const EngineChoice& engine) {
  if (engine.kind == EngineKind::rtl_xl) return sim::built_xl_geometry().raster;
  return engine.kind == EngineKind::rtl ? sim::built_geometry().raster : Raster{};
}

std::unique_ptr<sim::Machine> make_machine(const EngineChoice& choice,
                                           std::unique_ptr<Engine> software, Frames frames,
                                           const sim::RtlOptions& options) {
  if (choice.kind == EngineKind::rtl) return sim::make_rtl_machine(options);
  if (choice.kind == EngineKind::rtl_xl) return sim::make_xl_machine(options);
  if (choice.kind == EngineKind::classic) {
    return sim::with_classic_buttons(sim::make_classic_machine(options));
  }
  return sim::make_software_machine(std::move(software), frames, options.heartbeat);
}

}  // namespace life::app
