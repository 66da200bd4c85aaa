// Standard output and standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace life::app {

// Writes `text` as it is to standard output, and throws if that fails.
void print(std::string_view text);

// One printable line on standard error, after the program's name.
void note(std::string_view message);

// A line on standard error that follows a long run, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine(std::string_view unit, std::uint64_t total);
  ~ProgressLine() { wipe(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  // Cheap enough to call at any rate.
  void update(std::uint64_t done);
  static void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::string unit_;
  std::uint64_t total_;
  bool on_terminal_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point next_update_;
};

}  // namespace life::app
