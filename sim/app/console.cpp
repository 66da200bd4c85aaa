#include "app/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "output/text.hpp"

namespace life::app {
namespace {

using namespace std::chrono_literals;

constexpr const char* wipe_line = "\r\x1B[K";

// A note may come from an engine's thread.
std::atomic<bool> progress_shows = false;

std::string roughly(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * 60) return fmt::format("{:.0f} min", seconds / 60);
  if (seconds < 48 * 3600) return fmt::format("{:.1f} h", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / (24 * 3600));
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "standard output: cannot write");
  }
}

void note(std::string_view message) {
  ProgressLine::wipe();
  std::fputs(fmt::format("life: {}\n", sim::printable(message)).c_str(), stderr);
}

ProgressLine::ProgressLine(std::string_view unit, std::uint64_t total)
    : unit_(unit),
      total_(total),
      on_terminal_(::isatty(STDERR_FILENO) != 0),
      next_update_(began_ + 500ms) {}

void ProgressLine::wipe() {
  if (progress_shows.exchange(false)) std::fputs(wipe_line, stderr);
}

void ProgressLine::update(std::uint64_t done) {
  if (!on_terminal_ || total_ == 0 || Clock::now() < next_update_) return;
  next_update_ = Clock::now() + 100ms;

  const double share = static_cast<double>(done) / static_cast<double>(total_);
  std::string line = fmt::format("{} {} of {} ({}%)", unit_, sim::with_commas(done),
                                 sim::with_commas(total_), static_cast<int>(100 * share));
  if (done > 0) {
    const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
    line += fmt::format(", {} left", roughly(seconds / share - seconds));
  }
  std::fputs((wipe_line + line).c_str(), stderr);
  progress_shows = true;
}

}  // namespace life::app
