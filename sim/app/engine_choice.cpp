#include "app/engine_choice.hpp"

#include <string>
#include <utility>

#include "app/options.hpp"
#include "machine/classic_buttons.hpp"
#include "machine/software_machine.hpp"

namespace life::app {
namespace {

std::unique_ptr<sim::Machine> make_classic_with_buttons(const sim::RtlOptions& options) {
  return sim::with_classic_buttons(sim::make_classic_machine(options));
}

}  // namespace

std::vector<EngineChoice> all_engines() {
  std::vector<EngineChoice> engines;
  for (const EngineType& type : engine_types()) {
    engines.push_back({type.name, type.help, {}, type.abilities.unbounded});
  }
  engines.insert(engines.end(), {{.name = "rtl",
                                  .help = "The FPGA core, simulated clock by clock",
                                  .geometry = sim::built_geometry(),
                                  .kind = EngineKind::rtl,
                                  .make_rtl = sim::make_rtl_machine},
                                 {.name = "rtl-xl",
                                  .help = "The same with its board in DDR3",
                                  .geometry = sim::built_xl_geometry(),
                                  .kind = EngineKind::rtl_xl,
                                  .make_rtl = sim::make_xl_machine},
                                 {.name = "classic",
                                  .help = "The simplest RTL: soups at one generation a frame",
                                  .geometry = {.board = Raster{}.picture_size()},
                                  .kind = EngineKind::classic,
                                  .make_rtl = make_classic_with_buttons}});
  return engines;
}

EngineChoice engine_named(std::string_view name) {
  std::string names;
  for (const EngineChoice& engine : all_engines()) {
    if (engine.name == name) return engine;
    names += (names.empty() ? "" : ", ") + std::string(engine.name);
  }
  throw Refusal("no such engine; the engines are " + names);
}

std::unique_ptr<sim::Machine> make_machine(const EngineChoice& choice,
                                           std::unique_ptr<Engine> software, Frames frames,
                                           const sim::RtlOptions& options) {
  if (choice.make_rtl != nullptr) return choice.make_rtl(options);
  return sim::make_software_machine(std::move(software), frames, options.heartbeat,
                                    choice.geometry.raster);
}

}  // namespace life::app
