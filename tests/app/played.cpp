#include "played.hpp"

#include <stdexcept>

#include "life/engine.hpp"
#include "machine/software_machine.hpp"
#include "support/process.hpp"

namespace life::test {

std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat) {
  return sim::make_software_machine(make_reference_engine(), Frames::exact, std::move(heartbeat));
}

sim::Scene still_scene(World world) {
  return {"first", {std::move(world), {}, {}}, {.playing = false, .zoom = Zoom{}, .view = Point{}}};
}

void Played::add(std::initializer_list<sim::Input> inputs) {
  for (const sim::Input& input : inputs) player_.add(input);
}

sim::Reply Played::finish(sim::Task task) {
  player_.add(std::move(task));
  do {
    if (!eventually([&] { return player_.take_frame(frame_); })) {
      throw std::runtime_error("the player has stopped");
    }
  } while (!frame_.reply);
  return *frame_.reply;
}

World Played::world() {
  World world{Board({1, 1})};
  finish([&](sim::Editor& editor) {
    world = std::get<World>(editor.read_board());
    return sim::Reply{};
  });
  return world;
}

}  // namespace life::test
