#include "life/engine.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "engines/abilities.hpp"
#include "engines/engine_table.hpp"

namespace life {

void Engine::check(const WorldInfo& info) const {
  if (info.board || engine_type(name()).abilities.unbounded) return;
  throw EngineError(
      fmt::format("topology: the {} engine cannot run an unbounded board; the {} engine can",
                  name(), engine_able_to_run(info)));
}

std::span<const EngineType> engine_types() { return engine_table; }

const EngineType& engine_type(std::string_view name) {
  std::vector<std::string_view> names;
  for (const EngineType& type : engine_table) {
    if (type.name == name) return type;
    names.push_back(type.name);
  }
  throw EngineError(fmt::format("no such engine; there are {}", fmt::join(names, ", ")));
}

std::unique_ptr<Engine> make_engine(std::string_view name, int threads) {
  return engine_type(name).make(threads);
}

void advance(Engine& engine, World& world, std::uint64_t generations) {
  engine.check(info_of(world));
  engine.load(std::move(world));
  engine.advance(generations);
  world = std::get<World>(engine.unload());
}

}  // namespace life
