#include "life/engine.hpp"

#include <fmt/format.h>

#include <utility>

#include "engines/makers.hpp"

namespace life {

std::unique_ptr<Engine> make_engine(std::string_view name, int threads) {
  if (name == "reference") return make_reference_engine();
  if (name == "block") return make_block_engine(threads);
  if (name == "simd") return make_simd_engine(threads);
  if (name == "sparse") return make_sparse_engine(threads);
  if (name == "gpu") return make_gpu_engine();
  throw EngineError(fmt::format("no such engine; there are {}", fmt::join(engine_names, ", ")));
}

void advance(Engine& engine, World& world, std::uint64_t generations) {
  engine.check(info_of(world));
  engine.load(std::move(world));
  engine.advance(generations);
  world = std::get<World>(engine.unload());
}

}  // namespace life
