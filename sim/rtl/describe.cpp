#include "rtl/describe.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <vector>

namespace life::sim {
namespace {

using Ports = std::vector<std::pair<std::string_view, std::string>>;

// As numbers, since a wrong value may have no name.
Ports ports_of(const Status& status) {
  const auto number = [](auto value) { return std::to_string(static_cast<std::uint64_t>(value)); };
  const auto letters = [](const Letters& of) { return fmt::format("{:04x}", fmt::join(of, "_")); };
  return {{"activity_o", number(status.activity)},
          {"mode_o", number(status.mode)},
          {"speed_o", to_string(status.speed)},
          {"fast_forward_o", number(status.fast_forward)},
          {"family_o", number(status.rule.family)},
          {"birth_o", fmt::format("{:09b}", status.rule.birth)},
          {"survival_o", fmt::format("{:09b}", status.rule.survival)},
          {"letters_o, birth with 0 to 8", letters(status.rule.birth_letters)},
          {"letters_o, survival with 0 to 8", letters(status.rule.survival_letters)},
          {"open_edges_o and torus_o", number(status.edges)},
          {"fault_o", number(status.fault)},
          {"generation_o", number(status.generation)},
          {"population_o", number(status.population)},
          {"zoom_o", std::to_string(status.zoom.code)},
          {"theme_o", number(status.theme)},
          {"borders_o", number(status.borders)},
          {"status_line_o", number(status.status_line)},
          {"help_o", number(status.help)},
          {"show_o", number(status.show)},
          {"showing_o", number(status.showing)},
          {"tool_o", number(status.tool)},
          {"brush_o", number(status.brush.code)},
          {"rate_o", number(status.rate)},
          {"orientation_o", number(status.orientation.code())}};
}

bool has_names(const Status& status) {
  return status.rule.family <= Family::table && status.fault <= Cause::too_large &&
         status.theme <= Theme::contrast && status.tool <= Tool::gosper_gun;
}

}  // namespace

std::string describe_statuses(const Status& model, const Status& rtl) {
  if (model == rtl) return "  status of both: " + to_string(model);
  std::string text;
  const Ports wanted = ports_of(model);
  const Ports got = ports_of(rtl);
  for (std::size_t port = 0; port < wanted.size(); ++port) {
    if (wanted[port] == got[port]) continue;
    text += fmt::format("  {}: model {}, RTL {}\n", wanted[port].first, wanted[port].second,
                        got[port].second);
  }
  return text + fmt::format("  model's status: {}\n  RTL's status:   {}", to_string(model),
                            has_names(rtl) ? to_string(rtl) : "has a code that is not defined");
}

std::string describe(const Interaction& interaction) {
  constexpr std::array questions{"", ", asks about clear", ", asks about reseed"};
  constexpr std::array edits{"",
                             ", starts a clear",
                             ", starts a reseed",
                             ", starts the show's reseed",
                             ", starts a stamp",
                             ", starts a stroke",
                             ", starts more of a stroke"};
  const auto& [view, home, cursor, cursor_shows, question, drawn_on, edit, pen_worked, pen_busy,
               seed] = interaction;
  const Point cell = view.cell_at(cursor);
  return fmt::format(
      "  model's view: zoom {}{}, middle {},{} and home {},{} in 64ths of a cell\n"
      "  model's cursor: {} at pixel {},{} over cell {},{}{}{}{}{}{}",
      to_string(view.zoom),
      view.zoom.pixel_cells() > 1 ? " (a pixel also covers the next column and row)" : "",
      view.middle.x, view.middle.y, home.x, home.y, cursor_shows ? "shown" : "hidden", cursor.x,
      cursor.y, cell.x, cell.y, drawn_on ? ", board drawn on" : "",
      questions.at(static_cast<int>(question)), edits.at(static_cast<int>(edit)),
      pen_worked ? ", pen works" : "", pen_busy ? " and has visits left" : "");
}

}  // namespace life::sim
