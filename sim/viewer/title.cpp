#include "viewer/title.hpp"

#include <fmt/core.h>

#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::sim {
namespace {

std::string pace_of(const Status& status) {
  if (status.activity == Activity::seeding) return "seeding";
  if (status.mode != Mode::playing) return "paused";
  if (status.settings.fast_forward) return "fast-forward";
  return status.settings.rate == 0 ? "speed " + to_string(status.speed)
                                   : fmt::format("speed {}/s", status.settings.rate);
}

}  // namespace

std::string title_of(const Frame& frame) {
  const Status& status = frame.status;
  const WorldInfo& world = frame.board.world;
  const std::string rate =
      frame.rate == 0 ? "-" : fmt::format("{:.{}f}", frame.rate, frame.rate < 10 ? 1 : 0);
  return fmt::format(
      "{} | {} on {}{} | generation {} | population {} | {} | zoom {} | {} fps | life ({})",
      frame.board.label.name, to_string(status.rule), board_name(world.board),
      world.board && status.edges != Edges::torus ? fmt::format(", {}", label_of(status.edges))
                                                  : "",
      with_commas(status.generation), with_commas(status.population), pace_of(status),
      to_string(status.zoom), rate, frame.engine);
}

}  // namespace life::sim
