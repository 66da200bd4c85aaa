#include "machine/software_machine.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "life/core/fresh_world.hpp"
#include "machine/settings.hpp"

namespace life::sim {
namespace {

// Fixed, so that a recording is the same on every computer.
constexpr std::uint64_t exact_fast_forward_rate = 256;

class SoftwareMachine final : public Machine {
 public:
  SoftwareMachine(std::unique_ptr<Engine> engine, Frames frames, Heartbeat heartbeat,
                  const Raster& raster)
      : frames_(frames),
        model_(default_board_size, std::move(engine), std::move(heartbeat), raster) {
    model_.set_fast_forward_rate(exact_fast_forward_rate);
  }

  void start(const Start& start, std::span<const Command> settings) override {
    model_.set_frames(Frames::exact);
    if (start.soup) {
      begin_seeding(info_of(start.world), *start.soup);
    } else {
      model_.replace_world(start.world, restoring_);
    }
    for (const Command command : settings) send(command);
    do {
      model_.next_frame();
    } while (model_.status().activity != Activity::none);
    model_.set_frames(frames_);
  }

  void send(Command command) override {
    if (command.op == Op::restoring) restoring_ = command.argument != 0;
    model_.send(command);
  }

  void next_frame() override { model_.next_frame(); }

  RunCost advance(std::uint64_t generations) override {
    model_.set_frames(Frames::exact);
    model_.send(pause_command());
    model_.next_frame();

    const auto began = std::chrono::steady_clock::now();
    model_.set_fast_forward_rate(max_generation);
    model_.send(run_to_command(model_.status().generation + generations));
    do {
      model_.next_frame();
    } while (model_.status().mode != Mode::paused);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    model_.set_fast_forward_rate(exact_fast_forward_rate);
    model_.set_frames(frames_);
    return {.seconds = took.count(), .clocks = std::nullopt};
  }

  World save() override { return std::get<World>(model_.snapshot().get()); }
  std::future<AnyWorld> snapshot() override { return model_.snapshot(); }
  View present_view() override { return model_.interaction().view; }
  void become_idle() override { model_.become_idle(); }
  void check(const WorldInfo& info) override { model_.check(info); }
  void check_room(const Plane& plane) override { model_.check_room(plane); }
  void change_engine(std::unique_ptr<Engine> engine) override {
    model_.change_engine(std::move(engine));
  }

  [[nodiscard]] const Picture& picture() const override { return model_.picture(); }
  [[nodiscard]] const Status& status() const override { return model_.status(); }
  [[nodiscard]] bool is_up_to_date() const override { return model_.is_up_to_date(); }
  [[nodiscard]] std::optional<std::string_view> software_engine() const override {
    return model_.engine_name();
  }

 private:
  // The core must make the soup itself: a loaded one would be framed, and kept from show mode.
  void begin_seeding(const WorldInfo& info, Soup soup) {
    model_.replace_world(fresh_world(info, std::nullopt), /*restoring=*/true);
    model_.send(seed_command(soup.seed));
    model_.send(density_command(soup.density));
    model_.send(soup_edges_command(info.edges));
    model_.send(reseed_command());
    model_.next_frame();
  }

  Frames frames_;
  CoreModel model_;
  bool restoring_ = false;
};

}  // namespace

std::unique_ptr<Machine> make_software_machine(std::unique_ptr<Engine> engine, Frames frames,
                                               Heartbeat heartbeat, const Raster& raster) {
  return std::make_unique<SoftwareMachine>(std::move(engine), frames, std::move(heartbeat), raster);
}

}  // namespace life::sim
