// life run: a number of generations at full speed.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "app/software_engine.hpp"
#include "life/core/fresh_world.hpp"
#include "life/core/pace.hpp"
#include "life/error.hpp"
#include "machine/boards.hpp"
#include "output/streamed_file.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

template <typename Work>
auto naming_the_output(const fs::path& file, Work work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw Refusal(fmt::format("--out {}: {}", file.string(), error.what()));
  }
}

Format format_of_output(const fs::path& file) {
  return naming_the_output(file, [&] { return format_to_write(file.string()); });
}

void save(const fs::path& file, const AnyWorld& world) {
  const Format format = format_of_output(file);
  Notes notes;
  const auto write = [&](std::ostream& out) { notes = write_pattern(out, format, world); };
  naming_the_output(file, [&] { sim::write_streamed(file, write, check_interrupt); });
  for (const std::string& line : notes) note(fmt::format("{}: {}", file.string(), line));
}

std::string summary_of(const Report& report, const Options& options) {
  return fmt::format(
      "Generation {}, population {}: {} of {} on {} in {:.2f} s with {}{}{}",
      sim::with_commas(report.status.generation), sim::with_commas(report.status.population),
      sim::counted(options.generations, "generation"), to_string(report.rule.summary()),
      report.board ? to_string(*report.board) : sim::a_board(report.board), *report.seconds,
      report.engine.value_or(std::string(options.engine.name)),
      report.clocks ? " (" + sim::counted(*report.clocks, "clock") + ")" : "",
      options.out ? "; wrote " + options.out->string() : "");
}

// No model, no picture and no copy of the board.
void run_software(Engine& engine, sim::Start start, const Options& options, Report& report) {
  constexpr Pace::Seconds time_between_updates{0.1};
  heed_interrupts_at_once();  // one pass over a large board takes seconds
  if (start.soup) start.world = fresh_world(info_of(start.world), start.soup);
  engine.load(std::move(start.world));

  ProgressLine progress("generation", options.generations);
  Pace pace;
  for (std::uint64_t done = 0; done < options.generations; progress.update(done)) {
    done += pace.run_slice(engine, options.generations - done, time_between_updates);
  }
  report.status.generation = engine.info().generation;
  report.status.population = engine.population();
  report.engine = engine.name();
  report.seconds = pace.busy().count();
  if (!options.out) return;
  const AnyWorld world = engine.unload();
  defer_interrupts();
  save(*options.out, world);
}

void run_rtl(const sim::Start& start, const Waveform& waveform, const Options& options,
             Report& report) {
  const std::uint64_t first = info_of(start.world).generation;
  ProgressLine progress("generation", options.generations);
  const auto heartbeat = [&](std::uint64_t generation) {
    progress.update(std::clamp(generation, first, first + options.generations) - first);
  };
  with_machine(options, /*software=*/nullptr, waveform, heartbeat, [&](sim::Machine& machine) {
    machine.start(start, sim::to_commands({.playing = false}));
    const sim::RunCost cost = machine.advance(options.generations);
    report.status = machine.status();
    report.seconds = cost.seconds;
    report.clocks = cost.clocks;
    if (options.out) save(*options.out, machine.save());
  });
}

}  // namespace

ExitStatus run(const Options& options) {
  if (options.out) format_of_output(*options.out);
  sim::Scene scene = load_scene(options);
  check_generations(scene, options.generations);
  const std::unique_ptr<Engine> software = software_engine_for(scene, options);
  defer_interrupts();
  Waveform waveform(options);
  if (options.out) check_writable(*options.out);

  const WorldInfo first = info_of(scene.start.world);
  Report report{.board = first.board, .rule = first.rule, .out = options.out};
  if (software) {
    run_software(*software, std::move(scene.start), options, report);
  } else {
    run_rtl(scene.start, waveform, options, report);
  }

  waveform.commit();
  report.summary = summary_of(report, options);
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
