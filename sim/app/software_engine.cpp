#include "app/software_engine.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>

#include "app/console.hpp"
#include "machine/boards.hpp"
#include "machine/edge_watch.hpp"
#include "machine/software_engines.hpp"
#include "output/text.hpp"

namespace life::app {
namespace {

std::unique_ptr<Engine> warning_at_edge(std::unique_ptr<Engine> engine, const WorldInfo& info,
                                        const std::string& file) {
  const char* const advice =
      info.rule.family() == Family::totalistic
          ? "--board unbounded has no edge"
          : "give a larger --board, as --board unbounded takes only B/S rules";
  return sim::with_edge_watch(std::move(engine), [=](std::uint64_t generation) {
    note(fmt::format(
        "{}: the pattern reaches the edge of the {} board at generation {}, and may then differ "
        "from one on a plane; {}",
        file, sim::board_name(info.board), sim::with_commas(generation), advice));
  });
}

}  // namespace

std::unique_ptr<Engine> software_engine_for(const sim::Scene& scene, const Options& options) {
  if (options.engine.kind != EngineKind::software) return nullptr;
  std::unique_ptr<Engine> engine = sim::make_software_engine(options.engine.name, options.threads);
  const WorldInfo info = info_of(scene.start.world);
  const std::string file = options.file.value_or("").string();
  try {
    engine->check(info);
  } catch (const EngineError& error) {
    throw Refusal((file.empty() ? "" : file + ": ") + error.what());
  }

  // Under B0 the edge comes alive at once, whatever the pattern does.
  const bool has_b0 = info.rule.table()[0];
  if (!scene.has_unasked_edges || has_b0 || sim::population_of(scene.start.world) == 0)
    return engine;
  return warning_at_edge(std::move(engine), info, file);
}

}  // namespace life::app
