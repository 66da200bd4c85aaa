// life verify: the RTL against the model on every clock.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/harness.hpp"
#include "app/interrupt.hpp"
#include "app/report.hpp"
#include "app/scenes.hpp"
#include "app/speeds.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"
#include "rtl/mismatch.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

// Over a line of 1080p before the difference, since a pixel's row is fetched a line ahead.
constexpr std::uint64_t replay_clocks_before = 2500;
constexpr std::uint64_t replay_clocks = 3000;

std::string replay_command(std::vector<std::string> words, const fs::path& trace,
                           std::uint64_t clock) {
  const std::uint64_t first = clock - std::min(clock, replay_clocks_before);
  // Late, to override any earlier --trace, but before a "--", which ends the options.
  words.insert(std::find(words.begin(), words.end(), "--"),
               {"--trace", trace.string(), "--trace-from", std::to_string(first), "--trace-clocks",
                std::to_string(replay_clocks)});
  std::string command;
  for (const std::string& word : words) {
    command += (command.empty() ? "" : " ") + sim::shell_quoted(word);
  }
  return command;
}

void explain(const sim::Mismatch& mismatch, const Options& options, Report& report) {
  // With --json, standard output holds the object alone.
  const auto say = [&](const std::string& text) {
    if (options.json) {
      std::fputs(text.c_str(), stderr);
    } else {
      print(text);
    }
  };
  const std::string_view description = mismatch.what();
  say(fmt::format("{}{}", description, description.ends_with('\n') ? "" : "\n"));

  const fs::path folder = options.out.value_or("life-mismatch");
  try {
    mismatch.write_pictures(folder);
    say(fmt::format("expected.png, actual.png and difference.png are in {}\n",
                    sim::printable(folder.string())));
    report.out = folder;
  } catch (const std::runtime_error& error) {
    note(error.what());  // the difference is still the news, and the exit status
  }

  report.mismatch_clock = mismatch.clock();
  report.replay = replay_command(options.words, folder / "replay.fst", mismatch.clock());
  say(fmt::format("To replay it with a waveform round that clock:\n  {}\n", *report.replay));
}

std::string summary_of(const Report& report, bool with_load) {
  std::string summary = fmt::format(
      "The RTL and the model agree on every clock: {}{} ({}) to generation {} on {}",
      with_load ? "the load, then " : "", sim::counted(report.frames.value_or(0), "frame"),
      sim::counted(report.clocks.value_or(0), "clock"), sim::with_commas(report.status.generation),
      sim::place_name(report.world));
  if (report.late_frames == 0) return summary;
  return summary + fmt::format(". Not compared: the pixels of {}, which came late from the memory",
                               sim::counted(report.late_frames, "other frame"));
}

}  // namespace

ExitStatus verify(const Options& options) {
  sim::Scene scene = load_scene(options);
  check_speed(scene, options, TooFast::refuse);
  defer_interrupts();
  if (options.out) prepare_folder(*options.out, "expected.png");
  Waveform waveform(options);

  Report report{.world = info_of(scene.start.world)};
  ProgressLine progress("frame", options.frames);
  std::uint64_t frames = 0;
  std::uint64_t late_in_load = 0;
  const auto heartbeat = [&](std::uint64_t) { progress.update(frames); };
  try {
    with_machine(options, /*software=*/nullptr, waveform, heartbeat, [&](sim::Machine& machine) {
      machine.start(scene.start, sim::to_commands(scene.settings));
      late_in_load = machine.late_frames();
      for (report.status = machine.status(); frames < options.frames; ++frames) {
        machine.next_frame();
        report.status = machine.status();
        report.late_frames = machine.late_frames() - late_in_load;
      }
    });
    ProgressLine::wipe();
  } catch (const sim::Mismatch& mismatch) {
    ProgressLine::wipe();
    explain(mismatch, options, report);
  }

  waveform.commit();
  report.frames = frames - report.late_frames;
  report.clocks = *report.frames * options.engine.geometry.raster.frame_clocks();
  report.agreed = !report.mismatch_clock;
  if (*report.agreed && report.frames == 0) {
    throw Refusal("no frame could be compared: the memory is too slow to bring a picture in time");
  }
  if (*report.agreed) report.summary = summary_of(report, /*with_load=*/late_in_load == 0);
  print_report(report, options);
  return *report.agreed ? ExitStatus::done : ExitStatus::difference;
}

}  // namespace life::app
