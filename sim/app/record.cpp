// life record: frames as PNG files, or as one GIF animation.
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
#include "output/gif.hpp"
#include "output/png.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

// Where the frames go. Making one checks that it can be written.
class Recording {
 public:
  virtual ~Recording() = default;
  virtual void add(const sim::Machine& machine) = 0;
  virtual void finish() = 0;
  virtual void interrupt() {}
};

class FrameFolder final : public Recording {
 public:
  FrameFolder(std::filesystem::path folder, const Options& options) : folder_(std::move(folder)) {
    prepare_folder(folder_, next_name());
    if (options.engine.kind == EngineKind::rtl_xl) table_.emplace(folder_);
  }

  void add(const sim::Machine& machine) override {
    sim::write_png(folder_ / next_name(), machine.picture());
    if (const auto view = machine.shown_view(); view && table_) {
      table_->add(frames_, machine.status().generation, *view);
    }
    ++frames_;
  }

  void finish() override {
    if (table_) table_->commit();
    if (const auto next = folder_ / next_name(); std::filesystem::exists(next)) {
      note(next.string() + " and any after it are left from an earlier recording");
    }
    if (const auto old = folder_ / FrameTable::name; !table_ && std::filesystem::exists(old)) {
      note(old.string() + " is left from an earlier recording");
    }
  }

  // The finished frames stay, so their rows do too.
  void interrupt() override {
    if (table_ && frames_ > 0) table_->commit();
  }

 private:
  [[nodiscard]] std::string next_name() const { return fmt::format("frame-{:04}.png", frames_); }

  std::filesystem::path folder_;
  std::optional<FrameTable> table_;
  std::uint64_t frames_ = 0;
};

class Animation final : public Recording {
 public:
  Animation(const std::filesystem::path& file, const Raster& raster)
      : gif_(file, raster.picture_size(), raster.frame_rate) {}

  void add(const sim::Machine& machine) override { gif_.add(machine.picture()); }
  void finish() override { gif_.commit(); }

 private:
  sim::GifWriter gif_;
};

std::unique_ptr<Recording> begin_recording(const std::filesystem::path& out,
                                           const Options& options) {
  if (!sim::is_named_gif(out)) return std::make_unique<FrameFolder>(out, options);
  check_is_not_input(out, options);  // a GIF can be a pattern too
  return std::make_unique<Animation>(out, options.engine.geometry.raster);
}

}  // namespace

ExitStatus record(const Options& options) {
  sim::Scene scene = load_scene(options);
  check_speed(scene, options, TooFast::refuse);
  return record_scene(scene, options);
}

ExitStatus record_scene(const sim::Scene& scene, const Options& options) {
  const std::filesystem::path& out = *options.out;
  std::unique_ptr<Engine> software = software_engine_for(scene, options);
  defer_interrupts();
  const std::unique_ptr<Recording> recording = begin_recording(out, options);
  Waveform waveform(options);

  Report report{.world = info_of(scene.start.world), .frames = options.frames, .out = out};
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
      recording->add(machine);
    }
    report.status = machine.status();
    report.engine = machine.software_engine().value_or(options.engine.name);
  };
  try {
    with_machine(options, std::move(software), waveform, heartbeat, record_frames);
  } catch (const Interrupted&) {
    recording->interrupt();
    throw;
  }
  ProgressLine::wipe();

  recording->finish();
  waveform.commit();
  report.summary = fmt::format(
      "Wrote {} to {}: generations {} to {} on {} with {}", sim::counted(options.frames, "frame"),
      out.string(), sim::with_commas(first_generation), sim::with_commas(report.status.generation),
      sim::place_name(report.world), *report.engine);
  print_report(report, options);
  return ExitStatus::done;
}

}  // namespace life::app
