// life info: what a pattern file holds.
#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/file_report.hpp"
#include "app/input.hpp"
#include "app/scenes.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

void print_summary(const PatternSummary& summary) {
  std::string text;
  const auto add = [&](std::string_view name, const std::string& value) {
    text += fmt::format("{:<12}{}\n", name, value);
  };
  const std::optional<std::string_view> rule_name = name_of(summary.rule);
  add("format", fmt::format("{}{}", to_string(summary.format), summary.gzipped ? ", gzipped" : ""));
  add("rule", to_string(summary.rule) + (rule_name ? fmt::format(" ({})", *rule_name) : ""));
  if (summary.grid) {
    add("grid",
        fmt::format("{}, {}", to_string(summary.grid->size), label_of(summary.grid->edges)));
  }
  add("box", fmt::format("{} at {},{}", to_string(summary.box.size), summary.box.corner.x,
                         summary.box.corner.y));
  add("population", sim::with_commas(summary.population));
  if (summary.generation > 0) add("generation", sim::with_commas(summary.generation));
  print(text);
}

}  // namespace

ExitStatus info(const Options& options) {
  const std::filesystem::path file = options.file.value_or("");
  const PatternSummary summary = about_file(file, [&] {
    return summarise_pattern(read_input(file), checked_overrides(options), space_of(options));
  });
  print_notes(file, summary.notes);
  options.json ? print(json_line(json_of(summary)) + "\n") : print_summary(summary);
  return ExitStatus::done;
}

}  // namespace life::app
