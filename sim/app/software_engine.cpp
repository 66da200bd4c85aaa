#include "app/software_engine.hpp"

#include <string>

namespace life::app {

std::unique_ptr<Engine> software_engine_for(const sim::Scene& scene, const Options& options) {
  if (options.engine.kind != EngineKind::software) return nullptr;
  std::unique_ptr<Engine> engine = make_engine(options.engine.name, options.threads);
  const std::string file = options.file.value_or("").string();
  try {
    engine->check(info_of(scene.start.world));
  } catch (const EngineError& error) {
    throw Refusal((file.empty() ? "" : file + ": ") + error.what());
  }

  return engine;
}

}  // namespace life::app
