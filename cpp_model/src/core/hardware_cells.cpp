#include "core/hardware_cells.hpp"

#include "engines/abilities.hpp"

namespace life {

bool HardwareCells::set_rule(const Rule& rule) {
  world_.rule = rule;
  return true;
}

void HardwareCells::fill(std::optional<Soup> soup) {
  const Size size = world_.board.size();
  world_.board = soup ? make_soup(size, *soup) : Board(size);
  world_.generation = 0;
  ++revision_;
}

LoadOutcome HardwareCells::load(const PatternFile& file) {
  ++revision_;
  return load_into(world_, file);
}

LoadOutcome HardwareCells::load_and_resize(const PatternFile& file, Size chosen) {
  ++revision_;
  return load_into_xl(world_, file, chosen);
}

void HardwareCells::resize(Size size) {
  world_.board = Board(size);
  ++revision_;
}

void HardwareCells::draw(std::vector<Point> cells, bool alive) {
  for (const Point cell : cells) world_.board.set(cell.x, cell.y, alive);
  ++revision_;
}

void HardwareCells::advance(std::uint64_t generations) {
  if (generations == 0) return;
  // The hardware runs any rule, and each has its own fastest engine.
  const std::string_view able = engine_able_to_run(info_of(world_));
  if (!engine_ || engine_->name() != able) engine_ = make_engine(able, 1);
  life::advance(*engine_, world_, generations);
  ++revision_;
}

}  // namespace life
