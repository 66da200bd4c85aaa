#include "app/report.hpp"

#include "app/file_report.hpp"
#include "app/pattern_output.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::app {

void print_report(const Report& report, const Options& options) {
  if (!options.json) {
    if (!report.summary.empty()) print_result(sim::printable(report.summary), options);
    return;
  }
  nlohmann::ordered_json object{
      {"generation", report.status.generation},
      {"population", report.status.population},
      {"rule", to_string(report.world.rule)},
      {"engine", report.engine.value_or(std::string(options.engine.name))},
      {"board", sim::board_name(report.world.board)},
      {"edges", to_string(sim::edges_of(report.world))}};
  if (report.world.strip.size != Size{}) object["grid"] = to_string(report.world.strip);
  if (report.seconds) object["seconds"] = *report.seconds;
  if (report.frames) object["frames"] = *report.frames;
  if (report.late_frames > 0) object["late_frames"] = report.late_frames;
  if (report.clocks) object["clocks"] = *report.clocks;
  if (report.agreed) object["agreed"] = *report.agreed;
  if (report.mismatch_clock) object["mismatch_clock"] = *report.mismatch_clock;
  if (report.replay) object["replay"] = *report.replay;
  if (report.out) object["out"] = report.out->string();

  print_result(json_line(object), options);
}

}  // namespace life::app
