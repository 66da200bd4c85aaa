// How fast the XL core runs the digital clock, for each speed of its memory.
#include <filesystem>

#include "bench/table.hpp"
#include "rtl/engines.hpp"
#include "support/disk.hpp"

namespace life::test {
namespace {

constexpr double clocks_a_second = 148.5e6;

// With video running, and the whole clock in view.
double generations_a_second(const sim::Start& start, double megabytes_per_second) {
  constexpr int generations = 64;
  sim::RtlOptions options;
  options.memory.megabytes_per_second = megabytes_per_second;
  const auto core = sim::make_xl_machine(options);
  core->start(start, {});
  return generations * clocks_a_second /
         static_cast<double>(core->advance(generations).clocks.value());
}

}  // namespace

void measure_xl(Table& table) {
  fmt::print("\nThe digital clock on a 10240x7168 torus, generations a second, simulated\n");
  const auto path = std::filesystem::path(LIFE_SHARED_PATTERNS) / "digital-clock.rle";
  if (!std::filesystem::exists(path)) return table.unmeasured("XL", "there is no " + path.string());

  const PatternFile file = read_pattern_file(path);
  const sim::Start start{read_pattern(file, {Size{10240, 7168}, {}, {}}).world, file, {}};
  for (const int rate : {200, 300, 400, 600, 800}) {
    const std::string what = fmt::format("memory at {} MB/s", rate);
    const double speed = generations_a_second(start, rate);
    rate == 400 ? table.at_least(what, speed, 192) : Table::show(what, speed);
  }
}

}  // namespace life::test
