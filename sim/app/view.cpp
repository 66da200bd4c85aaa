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
#include "viewer/viewer.hpp"

namespace life::app {
namespace {

// The machine takes `software` with it.
sim::MachineSetup machine_setup(const Options& options, std::unique_ptr<Engine>& software,
                                const Waveform& waveform) {
  sim::MachineSetup setup{.classic = options.engine.kind == EngineKind::classic,
                          .engine = {std::string(options.engine.name), options.threads},
                          .log = note};
  setup.make = [&](sim::Heartbeat heartbeat) {
    return make_machine(
        options.engine, std::move(software), Frames::prompt,
        {.trace = waveform.request(), .heartbeat = std::move(heartbeat), .memory = options.memory});
  };
  return setup;
}

// Later input is read for the engine that the user has switched to.
template <typename Read>
auto for_engine_in_use(Read read, const Options& options) {
  return [read, &options](const auto& input, std::string_view engine) {
    Options current = options;
    current.engine = engine_named(engine);
    return read(current, input);
  };
}

}  // namespace

ExitStatus view(const Options& options) {
  sim::Scene scene = load_scene(options);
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
  const sim::ViewerSetup setup{.picture = options.engine.geometry.raster.picture_size(),
                               .machine = machine_setup(options, software, waveform),
                               .read_file = for_engine_in_use(scene_of_file, options),
                               .read_text = for_engine_in_use(scene_of_text, options),
                               .interpret = for_engine_in_use(interpret_answer, options),
                               .log = note,
                               .poll = check_interrupt};
  const sim::Frame last = sim::show(display, std::move(scene), setup);
  waveform.commit();
  print_report({.status = last.status, .world = last.board.world, .engine = last.engine}, options);
  return ExitStatus::done;
}

}  // namespace life::app
