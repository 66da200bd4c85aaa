#include "app/card_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "app/console.hpp"
#include "app/file_report.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

using CauseCount = std::pair<std::string, std::size_t>;

// The commonest first.
std::vector<CauseCount> count_causes(const CardReport& report) {
  std::map<std::string, std::size_t> by_name;
  for (const CardReport::Skipped& file : report.skipped) ++by_name[file.cause];
  std::vector<CauseCount> counts(by_name.begin(), by_name.end());
  std::ranges::stable_sort(counts, std::greater(), &CauseCount::second);
  return counts;
}

void print_card_json(const CardReport& report) {
  using Json = nlohmann::ordered_json;
  Json object{{"out", report.out.string()},
              {"converted", Json::array()},
              {"skipped", Json::array()},
              {"causes", Json::object()}};
  for (const CardReport::Converted& file : report.converted) {
    object["converted"].push_back(
        {{"file", file.from.string()}, {"out", file.to.string()}, {"core", name_of(file.core)}});
  }
  for (const auto& [file, cause, reason, fits_xl] : report.skipped) {
    object["skipped"].push_back(
        {{"file", file.string()}, {"cause", cause}, {"reason", reason}, {"fits_xl", fits_xl}});
  }
  for (const auto& [cause, count] : count_causes(report)) object["causes"][cause] = count;
  print(json_line(object) + "\n");
}

void print_card_text(const CardReport& report) {
  const auto say = [](const std::string& line) { print(sim::printable(line) + "\n"); };
  for (const CardReport::Converted& file : report.converted) {
    if (file.from.filename().string().starts_with(file.to.stem().string())) continue;
    say(fmt::format("Renamed {} to {}", file.from.string(), file.to.string()));
  }
  for (const CardReport::Skipped& file : report.skipped) {
    say(fmt::format("Skipped {}: {}", file.file.string(), file.reason));
  }

  const auto for_xl =
      std::ranges::count(report.converted, Core::life_xl, &CardReport::Converted::core);
  say(fmt::format("Converted {} into {}{}, and skipped {}",
                  sim::counted(report.converted.size(), "file"), report.out.string(),
                  for_xl > 0 ? fmt::format(" ({} for LifeXL)", sim::with_commas(for_xl)) : "",
                  sim::with_commas(report.skipped.size())));
  for (const auto& [cause, count] : count_causes(report)) {
    say(fmt::format("{:>7}  {}", sim::with_commas(count), cause));
  }
  if (const auto fit = std::ranges::count(report.skipped, true, &CardReport::Skipped::fits_xl)) {
    say(fmt::format("LifeXL can load {} of those: convert into a folder named games or LifeXL",
                    sim::with_commas(fit)));
  }
}

}  // namespace

void print_card_report(const CardReport& report, bool as_json) {
  for (const CardReport::Converted& file : report.converted) print_notes(file.from, file.notes);
  as_json ? print_card_json(report) : print_card_text(report);
}

}  // namespace life::app
