// Long runs on the plane beside Golly's HashLife, and what `auto` loses on chaos. All are whole
// processes, and `life` gets no option.
#include <sys/resource.h>
#include <sys/time.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <csignal>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

#include "bench/table.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

const fs::path golly_folder = "/usr/share/golly/Patterns";
constexpr double most_seconds = 60;

struct Times {
  double processor = 0;
  double elapsed = 0;
};

double processor_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// None if it takes more processor time than `limit`.
std::optional<Times> time_once(const Words& words, double limit) {
  const auto set_limit = [limit] {
    lift_time_limit();
    const auto microseconds = static_cast<long>(1e6 * limit);
    const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
  };
  const double before = processor_seconds_of_children();
  const auto began = std::chrono::steady_clock::now();
  const Outcome outcome = Process(words, fs::current_path(), set_limit).wait();
  if (outcome.signal == SIGPROF) return std::nullopt;
  if (outcome.status != 0) throw std::runtime_error(words.front() + " failed: " + outcome.err);
  return Times{processor_seconds_of_children() - before,
               std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count()};
}

// Other work on the computer only ever adds time, and short runs feel it most.
std::optional<double> best_processor_seconds(const Words& words, double limit) {
  std::optional<double> best;
  double spent = 0;
  for (int round = 0; round < 15 && spent < 0.5; ++round) {
    const std::optional<Times> times = time_once(words, limit);
    if (!times) break;
    best = std::min(times->processor, best.value_or(limit));
    spent += times->processor;
  }
  return best;
}

// With ample memory and no output. By itself bgolly steps by each set bit of the count, which is
// mostly its fastest way. The other is the whole count as one step.
std::optional<double> bgolly_seconds(const fs::path& file, const std::string& generations) {
  Words words{"bgolly", "-q", "-q", "-a", "HashLife", "-M", "4096", "-m", generations, file};
  const std::optional<double> by_bits = best_processor_seconds(words, most_seconds);
  words.insert(words.begin() + 1, {"-i", generations});
  const std::optional<double> at_once =
      best_processor_seconds(words, by_bits.value_or(most_seconds));
  return at_once ? at_once : by_bits;
}

void measure_patterns(Table& table) {
  std::vector<std::pair<fs::path, std::string>> runs;
  for (const char* folder : {"HashLife", "Life/Breeders", "Life/Methuselahs"}) {
    for (const auto& entry : fs::directory_iterator(golly_folder / folder)) {
      runs.emplace_back(entry.path(), "1000000");
    }
  }
  std::ranges::sort(runs);
  runs.emplace_back(fs::path(LIFE_SHARED_PATTERNS) / "digital-clock.rle", "691200");

  std::vector<double> ratios;
  for (const auto& [file, generations] : runs) {
    const std::string name = file.filename();
    if (!fs::exists(file)) {
      table.unmeasured(name, "there is no " + file.string());
    } else if (const std::optional<double> theirs = bgolly_seconds(file, generations)) {
      const double ours = best_processor_seconds({LIFE_PROGRAM, "run", file, "--gens", generations},
                                                 2 * most_seconds)
                              .value_or(INFINITY);
      Table::show(name, ratios.emplace_back(*theirs / ours),
                  fmt::format("{:.4f} s against {:.4f} s", ours, *theirs));
    } else {
      table.unmeasured(name, "bgolly needs more than a minute");
    }
  }
  double logarithms = 0;
  for (const double ratio : ratios) logarithms += std::log(ratio);
  table.at_least("Times bgolly's HashLife, geometric mean", std::exp(logarithms / ratios.size()),
                 2);
  table.at_least("  at worst", std::ranges::min(ratios), 0.8);
}

// By elapsed time, as `sparse` has all the cores and `hashlife` one.
void measure_chaos(Table& table, const std::string& rule, int side, int generations) {
  const TempFolder folder;
  const fs::path file = folder.path() / "soup.rle";
  time_once({LIFE_PROGRAM, "run", "--soup", "1", "--gens", "0", "--rule", rule, "--board",
             fmt::format("{0}x{0}", side), "--out", file},
            most_seconds);
  const auto seconds_with = [&](const std::string& engine) {
    const Words words{LIFE_PROGRAM, "run",       file,
                      "--board",    "unbounded", "--engine",
                      engine,       "--gens",    std::to_string(generations)};
    return time_once(words, most_seconds).value_or(Times{INFINITY, INFINITY}).elapsed;
  };
  double automatic = INFINITY;
  double sparse = INFINITY;
  for (int round = 0; round < 7; ++round) {
    automatic = std::min(automatic, seconds_with("auto"));
    sparse = std::min(sparse, seconds_with("sparse"));
  }
  table.under(
      fmt::format("{0}x{0} {1} soup to {2}, auto's time over sparse's", side, rule, generations),
      automatic / sparse, 1.2);
}

}  // namespace

void measure_hashlife(Table& table) {
  fmt::print("\nLong runs on the plane, by processor time, measured on this computer\n");
  measure_patterns(table);
}

void measure_chaos(Table& table) {
  fmt::print("\nChaos on the plane, by elapsed time, measured on this computer\n");
  measure_chaos(table, "B3/S23", 4096, 1000);
  measure_chaos(table, "B3/S23", 2048, 10000);
  measure_chaos(table, "B2/S", 64, 3000);
  measure_chaos(table, "B34/S34", 512, 10000);
  measure_chaos(table, "B3678/S34678", 2048, 10000);
}

}  // namespace life::test
