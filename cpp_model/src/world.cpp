#include "life/world.hpp"

namespace life {

WorldInfo info_of(const World& world) {
  return {world.board.size(), world.rule, world.edges, world.generation};
}

WorldInfo info_of(const AnyWorld& world) {
  if (const World* bounded = std::get_if<World>(&world)) return info_of(*bounded);
  const auto& unbounded = std::get<UnboundedWorld>(world);
  return {std::nullopt, unbounded.rule, Edges::none, unbounded.generation, unbounded.strip};
}

}  // namespace life
