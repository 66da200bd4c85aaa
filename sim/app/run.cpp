// life run: a number of generations at full speed.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <ostream>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "output/streamed_file.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

using Writer = void (*)(std::ostream&, const World&);

Writer writer_for(const fs::path& file) {
  std::string extension = file.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".rle") return write_rle;
  if (extension == ".lif") {
    return [](std::ostream& out, const World& world) { write_life106(out, world.board); };
  }
  throw Refusal(fmt::format("--out {}: format: the name must end in .rle or .lif", file.string()));
}

void save(const fs::path& file, const World& world) {
  sim::write_streamed(
      file, [&](std::ostream& out) { writer_for(file)(out, world); }, check_interrupt);
}

std::string summary_of(const Report& report, const Options& options) {
  return fmt::format(
      "Generation {}, population {}: {} of {} on {} in {:.2f} s with {}{}{}",
      sim::with_commas(report.status.generation), sim::with_commas(report.status.population),
      sim::counted(options.generations, "generation"), to_string(report.rule.summary()),
      to_string(report.board), *report.seconds, options.engine.name,
      report.clocks ? " (" + sim::counted(*report.clocks, "clock") + ")" : "",
      options.out ? "; wrote " + options.out->string() : "");
}

}  // namespace

ExitStatus run(const Options& options) {
  if (options.out) writer_for(*options.out);
  const sim::Scene scene = load_scene(options);
  check_generations(scene, options.generations);
  defer_interrupts();
  Waveform waveform(options);
  if (options.out) check_writable(*options.out);

  const std::uint64_t first = scene.start.world.generation;
  Report report{
      .board = scene.start.world.board.size(), .rule = scene.start.world.rule, .out = options.out};
  Progress progress("generation", options.generations);
  const auto heartbeat = [&](std::uint64_t generation) {
    progress.update(std::clamp(generation, first, first + options.generations) - first);
  };
  with_machine(options, waveform, heartbeat, [&](sim::Machine& machine) {
    machine.start(scene.start, sim::to_commands({.playing = false}));
    const sim::RunCost cost = machine.advance(options.generations);
    report.status = machine.status();
    report.seconds = cost.seconds;
    report.clocks = cost.clocks;
    if (options.out) save(*options.out, machine.save());
  });
  progress.wipe();

  waveform.commit();
  report.summary = summary_of(report, options);
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
