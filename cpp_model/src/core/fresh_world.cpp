#include "life/core/fresh_world.hpp"

namespace life {

AnyWorld fresh_world(const WorldInfo& info, std::optional<Soup> soup) {
  const Size size = info.board.value_or(default_board_size);
  if (info.board) return World{soup ? make_soup(size, *soup) : Board(size), info.rule, info.edges};
  const Point corner{-(size.width / 2), -(size.height / 2)};
  if (soup) return UnboundedWorld{Plane(make_soup(size, *soup), corner), info.rule};
  return UnboundedWorld{Plane(), info.rule, 0, info.strip};
}

}  // namespace life
