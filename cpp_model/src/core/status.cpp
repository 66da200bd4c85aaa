#include "life/core/status.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace life {
namespace {

constexpr std::array<std::string_view, 4> activity_names{"none", "seeding", "loading", "saving"};
constexpr std::array<std::string_view, 4> mode_names{"paused", "playing", "step", "running to"};

std::string_view on_or_off(bool on) { return on ? "on" : "off"; }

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
  return fmt::format(
      "activity {}, mode {}, speed {}, fast-forward {}, rule {}, edges {}, fault {}, "
      "generation {}, population {}, zoom {}, theme {}, borders {}, status line {}, help {}, "
      "show {}, showing {}, tool {}, brush {}, orientation {}{}",
      activity_names.at(static_cast<std::size_t>(status.activity)),
      mode_names.at(static_cast<std::size_t>(status.mode)), to_string(status.speed),
      on_or_off(status.fast_forward), describe(status.rule), to_string(status.edges),
      to_string(status.fault), status.generation, status.population, to_string(status.zoom),
      to_string(status.theme), on_or_off(status.borders), on_or_off(status.status_line),
      on_or_off(status.help), on_or_off(status.show), on_or_off(status.showing),
      to_string(status.tool), status.brush.side(), status.orientation.code(),
      status.rate == 0 ? "" : fmt::format(", rate {}", status.rate));
}

}  // namespace life
