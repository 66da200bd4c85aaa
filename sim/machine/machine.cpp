// What a machine does unless it has a software engine.
#include "machine/machine.hpp"

namespace life::sim {

std::future<AnyWorld> Machine::snapshot() {
  std::promise<AnyWorld> world;
  world.set_value(save());
  return world.get_future();
}

View Machine::present_view() { return View::at_origin(picture().size); }

void Machine::check(const WorldInfo& info) {
  if (!info.board) throw EngineError("topology: the RTL has no unbounded board");
}

void Machine::change_engine(std::unique_ptr<Engine> /*engine*/) {
  throw EngineError("this engine cannot be left; start life with --engine rtl or --engine auto");
}

}  // namespace life::sim
