// The software engines beside Golly's QuickLife.
#include <hwy/targets.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "bench/table.hpp"
#include "life/core/pace.hpp"
#include "life/files.hpp"
#include "support/process.hpp"

namespace life::test {
namespace {

namespace fs = std::filesystem;

const fs::path clock_file = fs::path(LIFE_SHARED_PATTERNS) / "digital-clock.rle";
const fs::path breeder_file = "/usr/share/golly/Patterns/Life/Breeders/breeder.lif";

Outcome must_run(const Words& words) {
  Outcome outcome = Process(words, fs::current_path()).wait();
  if (outcome.status != 0) throw std::runtime_error(words.front() + " failed: " + outcome.err);
  return outcome;
}

// Of stepping only.
double life_seconds(int generations, Words words) {
  words.insert(words.begin(),
               {LIFE_PROGRAM, "run", "--json", "--gens", std::to_string(generations)});
  return nlohmann::json::parse(must_run(words).out).at("seconds");
}

// Other work on the computer only ever adds time, and short runs feel it most.
double best_life_seconds(int generations, const Words& words) {
  return std::min({life_seconds(generations, words), life_seconds(generations, words),
                   life_seconds(generations, words)});
}

rusage usage_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return usage;
}

double processor_seconds(const rusage& usage) {
  return usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
         1e-6 * (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// Processor time on the unbounded plane, where it is fastest, in one step, and less the loading.
double quicklife_seconds(int generations, const fs::path& file) {
  const auto seconds_to = [&](int generation) {
    const double before = processor_seconds(usage_of_children());
    must_run({"bgolly", "-q", "-q", "-a", "QuickLife", "-m", std::to_string(generation), "-i",
              std::to_string(generations), file});
    return processor_seconds(usage_of_children()) - before;
  };
  return seconds_to(generations) - seconds_to(0);
}

Words soup(int side, const std::string& engine, int threads) {
  return {"--soup",   "1",    "--board",   fmt::format("{0}x{0}", side),
          "--engine", engine, "--threads", std::to_string(threads)};
}

double giga_cells(int side, int generations) { return 1e-9 * side * side * generations; }

double largest_child_megabytes() { return usage_of_children().ru_maxrss * 1024 / 1e6; }

// The same cells for Golly, without the grid that would slow it down.
fs::path write_soup(const TempFolder& folder, int side, const std::string& rule = "B3/S23") {
  fs::path file = folder.path() / "soup.rle";
  Words words = soup(side, "simd", 1);
  words.insert(words.end(), {"--rule", rule, "--out", file});
  life_seconds(0, words);
  std::string text = read_file(file);
  const std::size_t grid = text.find(":T");
  write_file(file, text.erase(grid, text.find('\n', grid) - grid));
  return file;
}

void measure_soups(Table& table) {
  constexpr int side = 4096;
  constexpr int generations = 1000;
  double one_thread = 1e9;
  double two_threads = 1e9;
  for (int round = 0; round < 31; ++round) {
    one_thread = std::min(one_thread, life_seconds(generations, soup(side, "simd", 1)));
    two_threads = std::min(two_threads, life_seconds(generations, soup(side, "simd", 2)));
  }
  const double rate = giga_cells(side, generations) / one_thread;
  const double huge_rate = giga_cells(32768, 128) / best_life_seconds(128, soup(32768, "simd", 1));
  const double megabytes = largest_child_megabytes();
  const TempFolder folder;
  const double quicklife = quicklife_seconds(generations, write_soup(folder, side));

  Table::show("4096x4096 soup, QuickLife, Gcell/s", giga_cells(side, generations) / quicklife);
  Table::show("  reference", giga_cells(side, 4) / life_seconds(4, soup(side, "reference", 1)));
  Table::show("  sparse", giga_cells(side, 256) / best_life_seconds(256, soup(side, "sparse", 1)));
  Table::show("  simd", rate);
  table.at_least("  simd, times QuickLife", quicklife / one_thread, 15);
  table.at_least("  simd on two threads, times one", one_thread / two_threads, 1.7);
  table.at_least("32768x32768 soup, simd, share of that rate", huge_rate / rate, 0.7);
  table.under("  peak memory, MB", megabytes, 400);
}

// Processor time on one thread. It steps as `life run` does, but in this process, where the
// instruction set can be chosen.
double best_auto_seconds(const AnyWorld& world, std::uint64_t generations) {
  double best = 1e9;
  for (int round = 0; round < 3; ++round) {
    const auto engine = make_automatic_engine(1);
    engine->load(world);
    Pace pace;
    const std::clock_t began = std::clock();
    for (std::uint64_t done = 0; done < generations;) {
      done += pace.run_slice(*engine, generations - done, Pace::Seconds{0.1});
    }
    best = std::min(best, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  return best;
}

void measure_rule(Table& table, std::string_view name, const std::string& rule) {
  constexpr int side = 4096;
  constexpr int generations = 1000;
  const TempFolder folder;
  const fs::path file = write_soup(folder, side, rule);
  const double quicklife = quicklife_seconds(generations, file);
  Table::show(fmt::format("4096x4096 soup, {}, QuickLife, Gcell/s", name),
              giga_cells(side, generations) / quicklife);

  const UnboundedWorld plane = read_unbounded(read_pattern_file(file)).world;
  const World torus{plane.plane.cut({plane.plane.live_box().corner, {side, side}}), plane.rule};
  const auto ratio = [&](const AnyWorld& world) {
    return quicklife / best_auto_seconds(world, generations);
  };
  table.at_least("  auto on a torus, times QuickLife", ratio(torus), 3);
  table.at_least("  auto on the plane, times QuickLife", ratio(plane), 3);
  if ((hwy::SupportedTargets() & HWY_AVX3) == 0) return;
  hwy::SetSupportedTargetsForTest(HWY_AVX2);
  Table::show("  on a torus, held to AVX2", ratio(torus));
  Table::show("  on the plane, held to AVX2", ratio(plane));
  hwy::SetSupportedTargetsForTest(0);
}

// QuickLife is fastest under those whose soups settle: the first two, and the H and V rules.
void measure_other_rules(Table& table) {
  const std::string random_entries =
      "Bagymwy24U8F0BR7p741FesuNTKKyCa4zdNL7l6CDxvuMySEQiekmCvlwTuF3s0UH4jHro5oVbYlTn5wPxnQ";
  measure_rule(table, "tlife", "B3/S2-i34q");
  measure_rule(table, "Just Friends", "B2-a/S12");
  measure_rule(table, "many letters", "B2ce3-ky4aiw5-cn/S1e2-kn3-q4cjt5ar");
  measure_rule(table, "B2/S34H", "B2/S34H");
  measure_rule(table, "B2/S013V", "B2/S013V");
  measure_rule(table, "random MAP", "MAPO+" + random_entries);
  measure_rule(table, "the same with B0", "MAPu+" + random_entries);
}

void measure_pattern(Table& table, const fs::path& file, int generations, Words options,
                     double target) {
  const std::string what = fmt::format("{}, {} generations", file.filename().string(), generations);
  if (!fs::exists(file)) return table.unmeasured(what, "there is no " + file.string());
  options.push_back(file);
  const double seconds = best_life_seconds(generations, options);
  Table::show(what + ", seconds", seconds);
  table.at_least("  times QuickLife", quicklife_seconds(generations, file) / seconds, target);
}

}  // namespace

void measure_engines(Table& table) {
  fmt::print("\nThe software engines, measured on this computer\n");
  measure_soups(table);
  measure_other_rules(table);
  measure_pattern(table, clock_file, 11520, {"--engine", "sparse", "--threads", "2"}, 10);
  measure_pattern(table, breeder_file, 10000, {"--engine", "sparse"}, 2);
  table.unmeasured("32768x32768 soup, gpu", "it needs a graphics card");
}

}  // namespace life::test
