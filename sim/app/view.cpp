// life view: the window, or a few recorded frames where there is no display.
#include <utility>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "viewer/viewer.hpp"

namespace life::app {
namespace {

bool overlap(const Box& a, const Box& b) {
  return a.corner.x < b.corner.x + b.size.width && b.corner.x < a.corner.x + a.size.width &&
         a.corner.y < b.corner.y + b.size.height && b.corner.y < a.corner.y + a.size.height;
}

sim::Scene scene_to_watch(const Options& options) {
  sim::Scene scene = load_scene(options);
  check_speed(scene, options, TooFast::use_top_speed);

  // An RLE with no header lies in the board's corner, and the window would open on nothing.
  const Size picture = raster_of(options.engine).picture_size();
  const Box live = scene.start.world.board.live_box();
  if (!options.view && live.size != Size{} && !overlap(live, {scene.settings.view, picture})) {
    scene.settings.view = sim::view_centred_on(sim::centre_of(live), picture);
  }
  return scene;
}

// The board options were meant for the first file. A .mem file has no rule, so it takes --rule.
Options for_dropped_file(Options options, const std::filesystem::path& file,
                         const sim::Settings& now) {
  const bool is_mem = kind_of_file(file.string(), 0) != FileKind::rle;
  options.file = file;
  options.overrides = {std::nullopt, is_mem ? options.overrides.rule : std::nullopt, std::nullopt};
  options.view.reset();
  options.settings = now;
  options.settings.fast_forward = false;
  return options;
}

}  // namespace

ExitStatus view(const Options& options) {
  sim::Scene scene = scene_to_watch(options);
  const sim::Display display;
  if (!display.is_visible()) {
    note("there is no display, so recording frames instead");
    Options recording = options;
    recording.out = options.out.value_or("life-frames");
    return record_scene(scene, recording);
  }

  defer_interrupts();
  Waveform waveform(options);
  sim::ViewerSetup setup{.engine = std::string(options.engine.name),
                         .classic = options.engine.kind == EngineKind::classic,
                         .picture = raster_of(options.engine).picture_size(),
                         .density = options.soup.density,
                         .poll = check_interrupt};
  setup.make_machine = [&](sim::Heartbeat heartbeat) {
    return make_machine(options.engine,
                        {.trace = waveform.request(), .heartbeat = std::move(heartbeat)});
  };
  Report report{.board = scene.start.world.board.size()};
  setup.open = [&](const std::filesystem::path& file, const sim::Settings& now) {
    sim::Scene dropped = scene_to_watch(for_dropped_file(options, file, now));
    report.board = dropped.start.world.board.size();
    return dropped;
  };

  report.status = display.show(std::move(scene), setup);
  waveform.commit();
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
