#include "life/core/status.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace life {
namespace {

constexpr std::array<std::string_view, 4> activity_names{"none", "seeding", "loading", "saving"};
constexpr std::array<std::string_view, 4> mode_names{"paused", "playing", "step", "running to"};
constexpr std::array<std::string_view, 4> question_notes{
    "", ", asks about clear", ", asks about reseed", ", asks about both"};

// Ports that contradict each other may still spell the same rule, so those are shown one by one.
std::string describe(const RuleSummary& rule) {
  const Rule implied = rule.family >= Family::table ? Rule::from_table({})
                                                    : Rule::from_summary(rule).value_or(Rule{});
  if (implied.summary() == rule) return to_string(rule);
  return fmt::format("{} (family {}, birth {:x}, survival {:x}, letters {:x} / {:x})",
                     to_string(rule), static_cast<int>(rule.family), rule.birth, rule.survival,
                     fmt::join(rule.birth_letters, " "), fmt::join(rule.survival_letters, " "));
}

}  // namespace

std::string to_string(const Status& status) {
  std::string text = fmt::format(
      "activity {}, mode {}, speed {}, rule {}, edges {}, fault {}, generation {}, population {}, "
      "zoom {}{}, showpiece {}, theme in use {}, fade {}{}{}{}",
      activity_names.at(static_cast<std::size_t>(status.activity)),
      mode_names.at(static_cast<std::size_t>(status.mode)), to_string(status.speed),
      describe(status.rule), to_string(status.edges), to_string(status.fault), status.generation,
      status.population, to_string(status.zoom), status.showing ? ", showing" : "",
      status.showpiece, static_cast<int>(status.theme), status.fade,
      status.drawn_on ? ", drawn on" : "",
      question_notes.at(static_cast<std::size_t>(status.question)),
      status.pen_works ? ", pen works" : "");
  for (const SettingRow& setting : setting_rows) {
    text += fmt::format(", {} {}", setting.name, value_text(setting, status.settings));
  }
  return text;
}

}  // namespace life
