// What every command does round its machine: checks of the output, signals and the waveform.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "app/options.hpp"
#include "output/atomic_file.hpp"

namespace life::app {

// Throws unless `file` can be written, so that a long run does not end in that discovery.
void check_writable(const std::filesystem::path& file);
// Refuses an output that would replace the pattern being read.
void check_is_not_input(const std::filesystem::path& out, const Options& options);
// Makes the folder if need be, and checks that `file` can be written in it.
void prepare_folder(const std::filesystem::path& folder, const std::filesystem::path& file);

// The file of --trace. The machine writes a temporary one, which commit() puts in its place.
class Waveform {
 public:
  // Throws if the file cannot be written.
  explicit Waveform(const Options& options);

  // For the machine.
  [[nodiscard]] std::optional<sim::TraceRequest> request() const;
  // For when the machine has gone. Warns if the range was never reached; throws if the file was cut
  // short.
  void commit();

 private:
  std::optional<sim::TraceRequest> asked_;
  std::optional<sim::AtomicFile> file_;
};

// Powers the machine on for the length of `work`. Ctrl-C throws Interrupted from inside it.
void with_machine(const Options& options, std::unique_ptr<Engine> software,
                  const Waveform& waveform, const sim::Heartbeat& heartbeat,
                  const std::function<void(sim::Machine&)>& work);

}  // namespace life::app
