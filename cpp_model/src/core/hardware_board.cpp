#include "core/hardware_board.hpp"

#include <algorithm>
#include <utility>

namespace life {

Speed HardwareBoard::speed_in_use(Speed chosen) const {
  return {std::min<std::uint32_t>(chosen.generations, top_speed()), chosen.frames};
}

World& HardwareBoard::world_to_change() {
  ++revision_;
  return world_;
}

void HardwareBoard::start_again(Board board) {
  world_to_change() = {std::move(board), world_.rule, world_.edges};
}

void HardwareBoard::draw(std::vector<Point> cells, bool alive) {
  Board& board = world_to_change().board;
  for (const Point cell : cells) board.set(cell.x, cell.y, alive);
}

void HardwareBoard::advance(std::uint64_t generations) {
  if (generations == 0) return;
  life::advance(*engine_, world_to_change(), generations);
}

}  // namespace life
