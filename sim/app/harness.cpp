#include "app/harness.hpp"

#include <system_error>
#include <utility>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/interrupt.hpp"
#include "output/fst.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

}  // namespace

void check_writable(const fs::path& file) { const sim::AtomicFile never_committed(file); }

void check_is_not_input(const fs::path& out, const Options& options) {
  if (options.file == standard_stream || out == standard_stream) return;
  if (std::error_code absent; fs::equivalent(options.file.value_or(""), out, absent)) {
    throw Refusal(out.string() + ": cannot write: it is the input; give another name");
  }
}

void prepare_folder(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw std::system_error(error, folder.string() + ": cannot make this folder");
  check_writable(folder / file);
}

void with_machine(const Options& options, std::unique_ptr<Engine> software,
                  const Waveform& waveform, const sim::Heartbeat& heartbeat,
                  const std::function<void(sim::Machine&)>& work) {
  const auto interruptible = [&](std::uint64_t generation) {
    check_interrupt();
    heartbeat(generation);
  };
  const sim::RtlOptions machine_options{.verify = options.command == verify,
                                        .trace = waveform.request(),
                                        .heartbeat = interruptible,
                                        .memory = options.memory};
  work(*make_machine(options.engine, std::move(software), Frames::exact, machine_options));
}

Waveform::Waveform(const Options& options) : asked_(options.trace) {
  if (!asked_) return;
  file_.emplace(asked_->file);
  fs::remove(file_->temporary_path());  // so that its presence shows that the range was reached
}

std::optional<sim::TraceRequest> Waveform::request() const {
  if (!asked_) return std::nullopt;
  return {{file_->temporary_path(), asked_->first_clock, asked_->clocks}};
}

void Waveform::commit() {
  if (!asked_) return;
  const std::string name = asked_->file.string();
  if (!fs::exists(file_->temporary_path())) {
    note(name + ": not written, since the run " +
         (asked_->first_clock ? "ended before clock " + sim::with_commas(*asked_->first_clock)
                              : "computed no generation; --trace-from 0 traces from power-on"));
  } else if (!sim::is_whole_fst(file_->temporary_path())) {
    throw Refusal(name + ": cannot write: the waveform was cut short; is the disk full?");
  } else {
    file_->commit();
  }
}

}  // namespace life::app
