// The speed of the core, and of its simulation.
#include <fmt/core.h>
#include <sys/resource.h>

#include <array>
#include <ctime>
#include <memory>
#include <optional>
#include <string>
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

// Of the processor's time, so that other programs matter less.
double frames_per_second(sim::Machine& machine) {
  const std::clock_t began = std::clock();
  machine.next_frame();
  return CLOCKS_PER_SEC / static_cast<double>(std::clock() - began);
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;  // Linux counts in kilobytes
}

// The machines take turns, and each round gives a ratio, since the computer's speed drifts.
void compare_frame_rates(Table& table) {
  constexpr int rounds = 31;
  // life_classic has not changed since 0.1.0, whose life_core ran at this share of its frame rate.
  constexpr double released_share = 0.28;

  struct Mode {
    std::string name;
    std::optional<double> target;
    std::unique_ptr<sim::Machine> core{};
    std::vector<double> rates{};
    std::vector<double> ratios{};
  };
  std::array<Mode, 4> modes{{{"1080p60", 0.8}, {"720p60", {}}, {"480p60", 4}, {"240p60", 8}}};
  for (Mode& mode : modes) {
    mode.core = mode.name == "1080p60" ? sim::make_rtl_machine({})
                                       : sim::make_core_machine(make_core("sim_" + mode.name), {});
    start_soup(*mode.core, default_board_size);
  }
  const auto classic = sim::make_classic_machine({});
  start_soup(*classic, Raster{}.picture_size());

  std::vector<double> classic_rates(rounds);
  for (double& classic_rate : classic_rates) {
    classic_rate = frames_per_second(*classic);
    for (Mode& mode : modes) {
      mode.rates.push_back(frames_per_second(*mode.core));
      mode.ratios.push_back(mode.rates.back() / (released_share * classic_rate));
    }
  }

  Table::show("life_classic, frames a second", median(classic_rates));
  for (const Mode& mode : modes) {
    Table::show("life_core at " + mode.name + " and speed 1, frames a second", median(mode.rates));
    const char* const what = "  as a multiple of 0.1.0's at 1080p60";
    const double ratio = median(mode.ratios);
    mode.target ? table.at_least(what, ratio, *mode.target) : Table::show(what, ratio);
  }
  table.under("Peak memory with all five, MB", peak_megabytes(), 500);
}

}  // namespace

void measure_core(Table& table) {
  const auto core = sim::make_rtl_machine({});
  fmt::print("Verilator's speed, measured on this computer\n");
  compare_frame_rates(table);

  fmt::print("\nCell updates a clock with video running, simulated\n");
  table.at_least("B3/S23", updates_per_clock(*core, {}), 2500);
  const auto rate_of = [](const char* name, Rule rule) {
    return updates_per_clock(*sim::make_core_machine(make_core(name), {}), rule);
  };
  const Rule high_life = parse_rule("B36/S23").rule;
  table.at_least("B3/S23 with STAGES=43", rate_of("fastest", {}), 6750);
  table.at_least("B36/S23", updates_per_clock(*core, high_life), 150);
  table.at_least("B36/S23 with RULE=B36/S23", rate_of("high_life", high_life), 2500);
}

}  // namespace life::test
