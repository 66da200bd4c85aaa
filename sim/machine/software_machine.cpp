#include "machine/software_machine.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "life/core/core_model.hpp"
#include "machine/engine_wrapper.hpp"

namespace life::sim {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr Seconds heartbeat_interval{0.02};
constexpr Seconds fast_forward_frame{0.05};

// Runs an engine in slices, with a heartbeat after each, and keeps track of how fast it is.
class WatchedEngine final : public EngineWrapper {
 public:
  WatchedEngine(std::unique_ptr<Engine> engine, Heartbeat heartbeat)
      : EngineWrapper(std::move(engine)), heartbeat_(std::move(heartbeat)) {}

  void advance(std::uint64_t generations) override {
    while (generations > 0) {
      const std::uint64_t slice = std::min(generations, generations_in(heartbeat_interval));
      const Clock::time_point began = Clock::now();
      EngineWrapper::advance(slice);
      // A clock can be too coarse to see a slice of a tiny board.
      const Seconds took = std::max<Seconds>(Clock::now() - began, std::chrono::microseconds(1));
      busy_ += took;
      per_generation_ = took / slice;
      generations -= slice;
      if (heartbeat_) heartbeat_(info().generation);
    }
  }

  // At least 1.
  [[nodiscard]] std::uint64_t generations_in(Seconds time) const {
    if (!per_generation_) return 1;
    return std::max<std::uint64_t>(1, static_cast<std::uint64_t>(time / *per_generation_));
  }
  void forget_pace() { per_generation_.reset(); }
  [[nodiscard]] Seconds busy() const { return busy_; }

 private:
  Heartbeat heartbeat_;
  std::optional<Seconds> per_generation_;
  Seconds busy_{0};
};

class SoftwareMachine final : public Machine {
 public:
  SoftwareMachine(std::unique_ptr<WatchedEngine> engine, std::optional<std::uint64_t> fixed_rate)
      : engine_(*engine), fixed_rate_(fixed_rate), model_(default_board_size, std::move(engine)) {}

  void start(const Start& start, std::span<const Command> settings) override {
    engine_.forget_pace();
    if (start.soup) {
      begin_seeding(start.world, *start.soup);
    } else {
      model_.replace_world(start.world, restoring_);
    }
    for (const Command command : settings) send(command);
    do {
      model_.next_frame();
    } while (model_.status().activity != Activity::none);
  }

  void send(Command command) override {
    if (command.op == Op::restoring) restoring_ = command.argument != 0;
    model_.send(command);
  }

  void next_frame() override {
    model_.set_fast_forward_rate(fixed_rate_.value_or(engine_.generations_in(fast_forward_frame)));
    model_.next_frame();
  }

  RunCost advance(std::uint64_t generations) override {
    const Seconds busy_before = engine_.busy();
    const std::uint64_t goal = model_.world().generation + generations;
    // The whole run in one frame, so that no time goes on pictures.
    model_.set_fast_forward_rate(std::max<std::uint64_t>(generations, 1));
    model_.send({Op::run_to, goal});
    do {
      model_.next_frame();
    } while (model_.status().mode != Mode::paused);
    return {.seconds = (engine_.busy() - busy_before).count(), .clocks = std::nullopt};
  }

  World save() override { return model_.world(); }

  [[nodiscard]] const Picture& picture() const override { return model_.picture(); }
  [[nodiscard]] const Status& status() const override { return model_.status(); }

 private:
  // The core must make the soup itself: a loaded one would be framed, and kept from show mode.
  void begin_seeding(const World& world, Soup soup) {
    model_.replace_world({Board(world.board.size()), world.rule, world.edges}, /*restoring=*/true);
    model_.send(seed_command(soup.seed));
    model_.send(density_command(soup.density));
    model_.send(reseed_command());
    model_.next_frame();
  }

  WatchedEngine& engine_;  // owned by model_
  std::optional<std::uint64_t> fixed_rate_;
  CoreModel model_;
  bool restoring_ = false;
};

}  // namespace

std::unique_ptr<Machine> make_software_machine(std::unique_ptr<Engine> engine,
                                               const SoftwareOptions& options) {
  return std::make_unique<SoftwareMachine>(
      std::make_unique<WatchedEngine>(std::move(engine), options.heartbeat),
      options.fast_forward_rate);
}

}  // namespace life::sim
