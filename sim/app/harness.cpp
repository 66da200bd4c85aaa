#include "app/harness.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <system_error>

#include "app/commands.hpp"
#include "app/console.hpp"
#include "app/interrupt.hpp"
#include "output/atomic_file.hpp"
#include "output/fst.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

namespace fs = std::filesystem;

// Generations in a frame of `--speed max` with a software engine. It is fixed, unlike the
// viewer's, so that a recording is the same on every computer.
constexpr std::uint64_t recorded_fast_forward_rate = 256;

std::optional<std::uint64_t> inode_of(const fs::path& file) {
  struct stat status = {};
  if (::stat(file.c_str(), &status) != 0) return std::nullopt;
  return status.st_ino;
}

}  // namespace

void check_writable(const fs::path& file) { const sim::AtomicFile never_committed(file); }

void prepare_folder(const fs::path& folder, const fs::path& file) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw std::system_error(error, folder.string() + ": cannot make this folder");
  check_writable(folder / file);
}

void with_machine(const Options& options, const sim::Heartbeat& heartbeat,
                  const std::function<void(sim::Machine&)>& work) {
  const auto interruptible = [&](std::uint64_t generation) {
    check_interrupt();
    heartbeat(generation);
  };
  const sim::RtlOptions machine_options{options.command == verify, options.trace, interruptible};
  work(*make_machine(options.engine, machine_options, recorded_fast_forward_rate));
}

TraceWatch::TraceWatch(const Options& options) : trace_(options.trace) {
  if (!trace_) return;
  check_writable(trace_->file);
  old_inode_ = inode_of(trace_->file);
}

void TraceWatch::check_result() const {
  if (!trace_ || fs::is_other(trace_->file)) return;
  const fs::path& file = trace_->file;
  // The waveform is an AtomicFile, which takes the old file's place and so has another inode.
  if (inode_of(file) == old_inode_) {
    note(fmt::format("{}: not written, since the run ended before clock {}", file.string(),
                     sim::with_commas(trace_->first_clock)));
  } else if (!sim::is_whole_fst(file)) {
    fs::remove(fs::canonical(file));
    throw Refusal(file.string() + ": cannot write: the waveform was cut short; is the disk full?");
  }
}

}  // namespace life::app
