// The `gpu` engine: docs/spec/gpu.md.
#include "life/gpu.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "engines/abilities.hpp"
#include "engines/engine_table.hpp"
#include "engines/gpu/layout.hpp"
#include "engines/gpu/own_thread.hpp"
#include "engines/gpu/stepper.hpp"

namespace life::gpu {
namespace {

struct DeviceWorld {
  DeviceWorld(Device& device, const World& world)
      : board(device, world.board), stepper(device, world.rule, world.edges) {}

  DeviceBoard board;
  Stepper stepper;
};

class GpuEngine final : public Engine {
 public:
  explicit GpuEngine(const Limits& ceilings) {
    thread_.run([&] { device_ = std::make_unique<Device>(ceilings); });
  }

  ~GpuEngine() override {
    thread_.run([this] {
      world_.reset();
      device_.reset();
    });
  }

  [[nodiscard]] std::string_view name() const override { return "gpu"; }

  void check(const WorldInfo& info) const override {
    Engine::check(info);
    const Size size = info.board.value_or(Size{});
    if (stored_bytes(size) <= device_->limits().buffer_bytes) return;
    throw EngineError(fmt::format(
        "too large: a {} board needs a buffer of {} MiB, and {} allows {}; the {} engine can run "
        "it",
        to_string(size), divide_up(stored_bytes(size), 1 << 20), device_->renderer().name,
        device_->limits().buffer_bytes >> 20, engine_able_to_run(info)));
  }

  void load(AnyWorld world) override {
    check(info_of(world));
    thread_.run([&] {
      device_->forget_programs();
      world_ = std::make_unique<DeviceWorld>(*device_, std::get<World>(world));
    });
    info_ = info_of(world);
    population_.reset();
  }

  [[nodiscard]] AnyWorld save() const override {
    return World{read({{}, world_->board.size()}), info_.rule, info_.edges, info_.generation};
  }

  [[nodiscard]] AnyWorld unload() override {
    AnyWorld world = save();
    thread_.run([this] { world_.reset(); });
    return world;
  }

  void advance(std::uint64_t generations) override {
    if (generations == 0) return;
    population_.reset();
    thread_.run([&] { world_->stepper.advance(world_->board, info_.generation, generations); });
    info_.generation = (info_.generation + generations) & max_generation;
  }

  void set_cells(std::span<const Point> cells, bool alive) override {
    population_.reset();
    thread_.run([&] { world_->board.set_cells(cells, alive); });
  }

  [[nodiscard]] WorldInfo info() const override { return info_; }
  [[nodiscard]] std::uint64_t population() const override { return counted().cells; }
  [[nodiscard]] Box live_box() const override { return counted().live_box; }

  [[nodiscard]] Board read(Box box) const override {
    Board part({1, 1});
    thread_.run([&] { part = world_->board.read(box); });
    return part;
  }

  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const override {
    thread_.run([&] { world_->board.count(sampling, counts); });
  }

 private:
  [[nodiscard]] Population counted() const {
    if (population_) return *population_;
    Population found;
    thread_.run([&] { found = world_->board.population(); });
    return population_.emplace(found);
  }

  mutable OwnThread thread_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<DeviceWorld> world_;
  WorldInfo info_;
  mutable std::optional<Population> population_;  // until the cells change
};

}  // namespace

std::unique_ptr<Engine> make_engine_within(const Limits& ceilings) {
  return std::make_unique<GpuEngine>(ceilings);
}

}  // namespace life::gpu

namespace life {

std::unique_ptr<Engine> make_gpu_engine(int /*threads*/) { return gpu::make_engine_within({}); }

GpuRenderer find_gpu_renderer() {
  GpuRenderer renderer;
  gpu::OwnThread().run([&] { renderer = gpu::Context::open()->renderer(); });
  return renderer;
}

}  // namespace life
