// life record: frames as PNG files.
#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/frame_table.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "app/software_engine.hpp"
#include "app/speeds.hpp"
#include "machine/boards.hpp"
#include "output/png.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

std::string frame_name(std::uint64_t frame) { return fmt::format("frame-{:04}.png", frame); }

}  // namespace

ExitStatus record(const Options& options) {
  sim::Scene scene = load_scene(options);
  check_speed(scene, options, TooFast::refuse);
  return record_scene(scene, options);
}

ExitStatus record_scene(const sim::Scene& scene, const Options& options) {
  const std::filesystem::path& folder = *options.out;
  std::unique_ptr<Engine> software = software_engine_for(scene, options);
  defer_interrupts();
  prepare_folder(folder, frame_name(0));
  Waveform waveform(options);
  std::optional<FrameTable> table;
  if (options.engine.kind == EngineKind::rtl_xl) table.emplace(folder);

  Report report{.world = info_of(scene.start.world), .frames = options.frames, .out = folder};
  ProgressLine progress("frame", options.frames);
  std::uint64_t frame = 0;
  const auto heartbeat = [&](std::uint64_t) { progress.update(frame); };
  std::uint64_t first_generation = 0;
  const auto record_frames = [&](sim::Machine& machine) {
    machine.start(scene.start, sim::to_commands(scene.settings));
    first_generation = machine.status().generation;
    for (; frame < options.frames; ++frame) {
      check_interrupt();
      progress.update(frame);
      if (frame > 0) machine.next_frame();
      sim::write_png(folder / frame_name(frame), machine.picture());
      if (const auto view = machine.shown_view(); view && table)
        table->add(frame, machine.status().generation, *view);
    }
    report.status = machine.status();
    report.engine = machine.software_engine().value_or(options.engine.name);
  };
  try {
    with_machine(options, std::move(software), waveform, heartbeat, record_frames);
  } catch (const Interrupted&) {
    if (table && frame > 0) table->commit();  // the finished frames stay, so their rows do too
    throw;
  }
  ProgressLine::wipe();

  if (table) table->commit();
  waveform.commit();
  if (const auto next = folder / frame_name(options.frames); std::filesystem::exists(next)) {
    note(next.string() + " and any after it are left from an earlier recording");
  }
  if (const auto old = folder / FrameTable::name; !table && std::filesystem::exists(old)) {
    note(old.string() + " is left from an earlier recording");
  }
  report.summary = fmt::format(
      "Wrote {} to {}: generations {} to {} on {} with {}", sim::counted(options.frames, "frame"),
      folder.string(), sim::with_commas(first_generation),
      sim::with_commas(report.status.generation), sim::place_name(report.world), *report.engine);
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
