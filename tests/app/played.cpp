#include "played.hpp"

#include <stdexcept>

#include "life/engine.hpp"
#include "machine/software_machine.hpp"
#include "rtl/engines.hpp"
#include "support/process.hpp"

namespace life::test {

std::unique_ptr<sim::Machine> software_machine(sim::Heartbeat heartbeat) {
  return sim::make_software_machine(make_reference_engine(), Frames::exact, std::move(heartbeat));
}

sim::MachineSetup prompt_machine() {
  return {[](sim::Heartbeat heartbeat) {
    return sim::make_software_machine(make_automatic_engine(1), Frames::prompt,
                                      std::move(heartbeat));
  }};
}

sim::MachineSetup rtl_setup(const std::string& core) {
  const bool xl = core == "rtl-xl";
  const auto make = [xl](sim::Heartbeat heartbeat) {
    return (xl ? sim::make_xl_machine : sim::make_rtl_machine)(
        {.trace = {}, .heartbeat = std::move(heartbeat), .memory = {}});
  };
  return {.make = make,
          .engine = {core, 1, true, xl ? sim::built_xl_geometry() : sim::built_geometry()}};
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
    if (frame_.reply && !frame_.reply->message.empty()) said_ = frame_.reply->message;
  } while (frame_.tasks_done < player_.tasks_added());
  return frame_.reply.value_or(sim::Reply{});
}

sim::Reply Played::answer(const sim::Answer& wanted) {
  return finish(sim::tasks::answer("", [&](auto, auto) { return wanted; }));
}

std::string Played::said() {
  finish([](sim::Editor&) { return sim::Reply{}; });
  return said_;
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
