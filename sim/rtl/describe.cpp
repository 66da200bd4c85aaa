#include "rtl/describe.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>
#include <vector>

namespace life::sim {
namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

// As numbers, since a wrong value may have no name.
Members members_of(const Status& status) {
  const auto number = [](auto value) { return std::to_string(static_cast<std::uint64_t>(value)); };
  const auto letters = [](const Letters& of) { return fmt::format("{:04x}", fmt::join(of, "_")); };
  Members members{{"activity", number(status.activity)},
                  {"mode", number(status.mode)},
                  {"speed", to_string(status.speed)},
                  {"family", number(status.rule.family)},
                  {"birth", fmt::format("{:09b}", status.rule.birth)},
                  {"survival", fmt::format("{:09b}", status.rule.survival)},
                  {"letters, birth with 0 to 8", letters(status.rule.birth_letters)},
                  {"letters, survival with 0 to 8", letters(status.rule.survival_letters)},
                  {"edges", number(status.edges)},
                  {"fault", number(status.fault)},
                  {"generation", number(status.generation)},
                  {"population", number(status.population)},
                  {"zoom", std::to_string(status.zoom.code)},
                  {"showing", number(status.showing)},
                  {"drawn_on", number(status.drawn_on)},
                  {"asks_reseed and asks_clear", number(status.question)},
                  {"pen_works", number(status.pen_works)}};
  for (const SettingRow& setting : setting_rows) {
    members.emplace_back(fmt::format("settings.{}", setting.name),
                         number(setting.read(status.settings)));
  }
  return members;
}

bool has_names(const Status& status) {
  return status.rule.family <= Family::table && status.fault <= Cause::too_large;
}

}  // namespace

std::string describe_statuses(const Status& model, const Status& rtl) {
  if (model == rtl) return "  status of both: " + to_string(model);
  std::string text;
  const Members wanted = members_of(model);
  const Members got = members_of(rtl);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i] == got[i]) continue;
    text += fmt::format("  status_o.{}: model {}, RTL {}\n", wanted[i].first, wanted[i].second,
                        got[i].second);
  }
  return text + fmt::format("  model's status: {}\n  RTL's status:   {}", to_string(model),
                            has_names(rtl) ? to_string(rtl) : "has a code that is not defined");
}

std::string describe(const Interaction& interaction) {
  constexpr std::array edits{"",
                             ", starts a clear",
                             ", starts a reseed",
                             ", starts the show's reseed",
                             ", starts a stamp",
                             ", starts a stroke",
                             ", starts more of a stroke"};
  const auto& [view, home, cursor, cursor_shows, edit, pen_busy] = interaction;
  const Point cell = view.cell_at(cursor);
  return fmt::format(
      "  model's view: zoom {}{}, middle {},{} and home {},{} in 64ths of a cell\n"
      "  model's cursor: {} at pixel {},{} over cell {},{}{}{}",
      to_string(view.zoom),
      view.zoom.pixel_cells() > 1 ? " (a pixel also covers the next column and row)" : "",
      view.middle.x, view.middle.y, home.x, home.y, cursor_shows ? "shown" : "hidden", cursor.x,
      cursor.y, cell.x, cell.y, edits.at(static_cast<int>(edit)),
      pen_busy ? ", the pen has visits left" : "");
}

}  // namespace life::sim
