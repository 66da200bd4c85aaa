#include "life/engine.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "engines/abilities.hpp"
#include "engines/engine_table.hpp"

namespace life {

void Engine::check(const WorldInfo& info) const {
  const auto refuse = [&](std::string_view what) {
    throw EngineError(fmt::format("topology: the {} engine cannot run {}; the {} engine can",
                                  name(), what, engine_able_to_run(info)));
  };
  const Abilities abilities = engine_type(name()).abilities;
  if (!info.board && !abilities.unbounded) refuse("an unbounded board");
  if (info.board && !abilities.bounded) refuse("a bounded board");
  if (is_strip(info) && !abilities.bounded) refuse("the strip :" + to_string(info.strip));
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
