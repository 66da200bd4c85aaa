#include "app/report.hpp"

#include <nlohmann/json.hpp>

#include "app/console.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::app {

std::string on_chosen_board(const Report& report, const Options& options) {
  return options.engine.kind == EngineKind::rtl_xl ? " on " + sim::board_name(report.board) : "";
}

void print_report(const Report& report, const Options& options) {
  if (!options.json) {
    if (!report.summary.empty()) print(sim::printable(report.summary) + "\n");
    return;
  }
  nlohmann::ordered_json object{
      {"generation", report.status.generation},
      {"population", report.status.population},
      {"rule", to_string(report.rule)},
      {"engine", report.engine.value_or(std::string(options.engine.name))},
      {"board", sim::board_name(report.board)}};
  if (report.seconds) object["seconds"] = *report.seconds;
  if (report.frames) object["frames"] = *report.frames;
  if (report.clocks) object["clocks"] = *report.clocks;
  if (report.agreed) object["agreed"] = *report.agreed;
  if (report.mismatch_clock) object["mismatch_clock"] = *report.mismatch_clock;
  if (report.replay) object["replay"] = *report.replay;
  if (report.out) object["out"] = report.out->string();

  constexpr int on_one_line = -1;
  constexpr bool only_ascii = true;
  print(object.dump(on_one_line, ' ', only_ascii, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace life::app
