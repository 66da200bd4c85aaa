// life view: the window, or a few recorded frames where there is no display.
#include <utility>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/later_input.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "app/software_engine.hpp"
#include "app/speeds.hpp"
#include "machine/boards.hpp"
#include "viewer/opening.hpp"
#include "viewer/viewer.hpp"

namespace life::app {
namespace {

// The machine takes `software` with it.
sim::MachineSetup machine_setup(const Options& options, std::unique_ptr<Engine>& software,
                                const Waveform& waveform) {
  sim::MachineSetup setup{
      .classic = options.engine.kind == EngineKind::classic,
      .engine = {std::string(options.engine.name), options.threads,
                 options.engine.kind != EngineKind::software, options.engine.geometry},
      .log = note};
  setup.make = [&](sim::Heartbeat heartbeat) {
    return make_machine(
        options.engine, std::move(software), Frames::prompt,
        {.trace = waveform.request(), .heartbeat = std::move(heartbeat), .memory = options.memory});
  };
  return setup;
}

// Later input is read for the engine that the user has switched to. While the model stands in for
// RTL, it is first read for that, so that the board can go back.
template <typename Read>
auto for_engine_in_use(Read read, const Options& options) {
  return [read, &options](const auto& input, std::string_view engine) {
    if (options.engine.kind != EngineKind::software) {
      try {
        return read(options, input);
      } catch (const std::runtime_error&) {
        if (engine == options.engine.name) throw;
      }
    }
    Options current = options;
    current.engine = engine_named(engine);
    current.engine.geometry.raster = options.engine.geometry.raster;
    return read(current, input);
  };
}

// Whether the options say nothing of what is on the board, or of where to look.
bool leaves_scene_open(const Options& options) {
  const Overrides& given = options.overrides;
  return !options.file && !options.names_soup && !given.board && !given.rule && !given.edges &&
         !options.settings.view && !options.settings.core.show;
}

std::optional<sim::Scene> opening_for(const Options& options) {
  const EngineKind kind = options.engine.kind;
  if (kind != EngineKind::rtl && kind != EngineKind::rtl_xl) return std::nullopt;
  if (!leaves_scene_open(options)) return std::nullopt;
  return sim::opening_scene(options.engine.geometry, options.settings);
}

}  // namespace

ExitStatus view(const Options& options) {
  sim::Scene scene = load_scene(options);  // which also checks the options
  if (std::optional<sim::Scene> opening = opening_for(options)) scene = *std::move(opening);
  check_speed(scene, options, TooFast::use_top_speed);
  // An empty file is for drawing on.
  if (options.file && sim::population_of(scene.start.world) == 0) scene.settings.playing = false;
  const sim::Display display;
  if (!display.is_visible()) {
    note("there is no display, so recording frames instead");
    Options recording = options;
    recording.out = options.out.value_or("life-frames");
    return record_scene(scene, recording);
  }

  std::unique_ptr<Engine> software = software_engine_for(scene, options);
  defer_interrupts();
  Waveform waveform(options);
  const sim::ViewerSetup setup{.machine = machine_setup(options, software, waveform),
                               .read_file = for_engine_in_use(scene_of_file, options),
                               .read_text = for_engine_in_use(scene_of_text, options),
                               .interpret = for_engine_in_use(interpret_answer, options),
                               .log = note,
                               .poll = check_interrupt};
  const sim::Frame last = sim::show(display, followed(std::move(scene), options), setup);
  waveform.commit();
  print_report({.status = last.status, .world = last.board.world, .engine = last.engine}, options);
  return ExitStatus::done;
}

}  // namespace life::app
