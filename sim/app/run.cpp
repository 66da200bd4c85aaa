// life run: a number of generations at full speed.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/pattern_output.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "app/software_engine.hpp"
#include "life/core/fresh_world.hpp"
#include "life/core/pace.hpp"
#include "life/error.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

void check_output_name(const fs::path& out) {
  try {
    static_cast<void>(format_of_output(out));
  } catch (const InputError& error) {
    throw Refusal(fmt::format("--out {}: {}", out.string(), error.what()));
  }
}

void save(const AnyWorld& world, std::string_view comments, const Options& options) {
  const fs::path out = options.out.value_or("");
  std::error_code absent;
  const bool replaces_input = fs::equivalent(options.file.value_or(""), out, absent);
  try {
    write_output(out, [&](std::ostream& stream, Format format) {
      // Many readers of Life 1.06 take only its numbers.
      const bool is_bare = format == Format::life106 && !replaces_input;
      return write_pattern(stream, format, world, is_bare ? "" : comments);
    });
  } catch (const InputError& error) {
    std::string message = fmt::format("--out {}: {}", out.string(), error.what());
    const fs::path name = is_named_gzip(out.string()) ? out.stem() : out.filename();
    const fs::path stem = out == standard_stream ? "life" : out.parent_path() / name.stem();
    try {
      message +=
          ". The result is in " + sim::keep_world(stem, world, comments, check_interrupt).string();
    } catch (const std::runtime_error& also) {
      message += fmt::format(". No other format could keep the result: {}", also.what());
    }
    throw Refusal(message);
  }
}

std::string summary_of(const Report& report, const Options& options) {
  return fmt::format("Generation {}, population {}: {} of {} on {} in {:.2f} s with {}{}{}",
                     sim::with_commas(report.status.generation),
                     sim::with_commas(report.status.population),
                     sim::counted(options.generations, "generation"),
                     to_string(report.world.rule.summary()), sim::place_name(report.world),
                     *report.seconds, report.engine.value_or(std::string(options.engine.name)),
                     report.clocks ? " (" + sim::counted(*report.clocks, "clock") + ")" : "",
                     options.out ? "; wrote " + options.out->string() : "");
}

// No model, no picture and no copy of the board.
void run_software(Engine& engine, sim::Scene scene, const Options& options, Report& report) {
  sim::Start& start = scene.start;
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
  save(world, scene.comments, options);
}

void run_rtl(const sim::Scene& scene, const Waveform& waveform, const Options& options,
             Report& report) {
  const std::uint64_t first = report.world.generation;
  ProgressLine progress("generation", options.generations);
  const auto heartbeat = [&](std::uint64_t generation) {
    progress.update(std::clamp(generation, first, first + options.generations) - first);
  };
  with_machine(options, /*software=*/nullptr, waveform, heartbeat, [&](sim::Machine& machine) {
    machine.start(scene.start, sim::to_commands({.playing = false}));
    const sim::RunCost cost = machine.advance(options.generations);
    report.status = machine.status();
    report.seconds = cost.seconds;
    report.clocks = cost.clocks;
    if (options.out) save(machine.save(), scene.comments, options);
  });
}

}  // namespace

ExitStatus run(const Options& options) {
  if (options.out) check_output_name(*options.out);
  sim::Scene scene = load_scene(options);
  check_generations(scene, options.generations);
  const std::unique_ptr<Engine> software = software_engine_for(scene, options);
  defer_interrupts();
  Waveform waveform(options);
  if (options.out && options.out != standard_stream) check_writable(*options.out);

  Report report{.world = info_of(scene.start.world), .out = options.out};
  if (software) {
    run_software(*software, std::move(scene), options, report);
  } else {
    run_rtl(scene, waveform, options, report);
  }

  waveform.commit();
  report.summary = summary_of(report, options);
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
