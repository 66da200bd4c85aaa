// What every command does round its machine: checks of the output, signals and the waveform.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "app/options.hpp"

namespace life::app {

// Throws unless `file` can be written, so that a long run does not end in that discovery.
void check_writable(const std::filesystem::path& file);
// Makes the folder if need be, and checks that `file` can be written in it.
void prepare_folder(const std::filesystem::path& folder, const std::filesystem::path& file);

// Powers the machine on for the length of `work`. Ctrl-C throws Interrupted from inside it.
void with_machine(const Options& options, const sim::Heartbeat& heartbeat,
                  const std::function<void(sim::Machine&)>& work);

// Made before the machine, it checks that the file of --trace can be written.
class TraceWatch {
 public:
  explicit TraceWatch(const Options& options);

  // For when the machine has gone. Warns if the range was never reached; throws if it was cut
  // short.
  void check_result() const;

 private:
  std::optional<sim::TraceRequest> trace_;
  std::optional<std::uint64_t> old_inode_;
};

}  // namespace life::app
