// The speed of the core, and of its simulation.
#include <fmt/core.h>
#include <sys/resource.h>

#include <array>
#include <chrono>
#include <vector>

#include "bench/table.hpp"
#include "rtl/core_machine.hpp"
#include "rtl/cores.hpp"
#include "support/median.hpp"

namespace life::test {
namespace {

void start_soup(sim::Machine& machine, Size board, Rule rule = {}) {
  const std::array settings{Command{Op::play}};
  machine.start({World{Board(board), rule}, {}, Soup{}}, settings);
}

// Over whole frames of fast-forward, so that every gap in the schedule counts.
double updates_per_clock(sim::Machine& core, Rule rule) {
  const Geometry geometry = sim::built_geometry();
  start_soup(core, geometry.board, rule);
  core.send({Op::fast_forward, 1});
  core.next_frame();
  const std::uint64_t before = core.status().generation;
  core.next_frame();
  const auto generations = static_cast<double>(core.status().generation - before);
  core.send({Op::fast_forward, 0});
  return generations * geometry.board.width * geometry.board.height /
         geometry.raster.frame_clocks();
}

double frames_per_second(sim::Machine& machine) {
  const auto began = std::chrono::steady_clock::now();
  machine.next_frame();
  return 1 / std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;  // Linux counts in kilobytes
}

// The two take turns and the medians are compared, since the computer's speed drifts.
void compare_frame_rates(Table& table, sim::Machine& core) {
  constexpr int rounds = 31;
  const auto classic = sim::make_classic_machine({});
  start_soup(*classic, Raster{}.picture_size());
  start_soup(core, default_board_size);

  std::vector<double> core_rates(rounds);
  std::vector<double> classic_rates(rounds);
  for (int round = 0; round < rounds; ++round) {
    core_rates.at(round) = frames_per_second(core);
    classic_rates.at(round) = frames_per_second(*classic);
  }

  Table::show("life_classic, frames a second", median(classic_rates));
  Table::show("life_core at one generation a frame, frames a second", median(core_rates));
  table.at_least("  as a share of life_classic's", median(core_rates) / median(classic_rates), 0.3);
  table.under("Peak memory with both, MB", peak_megabytes(), 500);
}

}  // namespace

void measure_core(Table& table) {
  const auto core = sim::make_rtl_machine({});
  fmt::print("Verilator's speed, measured on this computer\n");
  compare_frame_rates(table, *core);

  fmt::print("\nCell updates a clock with video running, simulated\n");
  table.at_least("B3/S23", updates_per_clock(*core, {}), 2500);
  table.at_least("B3/S23 with STAGES=32",
                 updates_per_clock(*sim::make_core_machine(make_core("stages_32"), {}), {}), 5000);
  table.at_least("B36/S23", updates_per_clock(*core, parse_rule("B36/S23").rule), 150);
}

}  // namespace life::test
