// life identify: what becomes of a pattern.
#include "life/identify.hpp"

#include "app/console.hpp"
#include "app/file_commands.hpp"
#include "app/scenes.hpp"
#include "machine/boards.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

std::string motion_of(const Identity& identity) {
  std::string text;
  const auto add = [&](const std::string& cells, const char* forwards, const char* backwards) {
    if (cells == "0") return;
    const bool is_negative = cells.starts_with('-');
    text += fmt::format("{} {} {}", text.empty() ? ", moving" : " and",
                        cells.substr(is_negative ? 1 : 0), is_negative ? backwards : forwards);
  };
  add(identity.dx, "right", "left");
  add(identity.dy, "down", "up");
  return "period " + identity.period + text;
}

std::string ending_of(const Identity& identity) {
  const std::string motion = motion_of(identity);
  const std::string ships = sim::counted(identity.ships, "escaping ship");
  if (identity.is_gun) return "a gun of " + motion;
  if (!identity.is_only_ships) return motion + (identity.ships > 0 ? ", apart from " + ships : "");
  const bool keep_together = identity.dx != "0" || identity.dy != "0";
  return "nothing but " + ships + (keep_together ? ", of " + motion : "");
}

std::string summary_of(const Identity& identity) {
  const std::string generation = sim::with_commas(identity.generation);
  const std::string population = "population " + sim::with_commas(identity.population);
  switch (identity.fate) {
    case Fate::dies:
      return "Dies: nothing is alive from generation " + generation;
    case Fate::still_life:
      return "Still life: " + population;
    case Fate::oscillator:
      return fmt::format("Oscillator: {}; {}", motion_of(identity), population);
    case Fate::spaceship:
      return fmt::format("Spaceship: {}; {}", motion_of(identity), population);
    case Fate::settles:
      return fmt::format("Settles at generation {}: {}; {}", generation, ending_of(identity),
                         population);
    case Fate::unknown:
      break;
  }
  return fmt::format(
      "Unknown: gave up at generation {}, {} {}, having found no period up to {}; a larger "
      "--gens looks further",
      generation, identity.outgrew_search ? "when it had grown to" : "with", population,
      sim::with_commas(identity.longest_period));
}

// Not through the JSON library, whose numbers end at 64 bits.
std::string json_of(const Identity& identity, const WorldInfo& world) {
  const bool is_known = identity.fate != Fate::unknown;
  const auto if_known = [&](const std::string& number) { return is_known ? number : "null"; };
  return fmt::format(
      R"({{"kind":"{}","period":{},"dx":{},"dy":{},"settles_at":{},"population":{},)"
      R"("generation":{},"ships":{},"gun":{},"rule":"{}","board":"{}","edges":"{}"}})",
      to_string(identity.fate), if_known(identity.period), if_known(identity.dx),
      if_known(identity.dy), if_known(std::to_string(identity.generation)), identity.population,
      identity.generation, if_known(identity.is_gun ? "null" : std::to_string(identity.ships)),
      if_known(identity.is_gun ? "true" : "false"), to_string(world.rule),
      sim::board_name(world.board), to_string(sim::edges_of(world)));
}

}  // namespace

// It writes no file, so a signal may end it at any moment.
ExitStatus identify(const Options& options) {
  const sim::Scene scene = load_scene(options);
  ProgressLine generations("generation", options.generations);
  std::optional<ProgressLine> periods;
  const Identity identity = life::identify(
      scene.start.world, {.limit = options.generations,
                          .threads = options.threads,
                          .on_generation = [&](std::uint64_t done) { generations.update(done); },
                          .on_last_step =
                              [&](std::uint64_t done, std::uint64_t total) {
                                if (!periods)
                                  periods.emplace("looking for a long period: step", total);
                                periods->update(done);
                              }});
  ProgressLine::wipe();
  print((options.json ? json_of(identity, info_of(scene.start.world)) : summary_of(identity)) +
        "\n");
  return ExitStatus::done;
}

}  // namespace life::app
