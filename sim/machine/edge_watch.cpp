#include "machine/edge_watch.hpp"

#include <algorithm>
#include <utility>

#include "life/core/engine_wrapper.hpp"
#include "life/core/pace.hpp"

namespace life::sim {
namespace {

// `simd` is fastest in whole passes, and `sparse` lets tiles sleep only in steps of 8.
std::uint64_t in_fast_steps(std::uint64_t generations) {
  for (const std::uint64_t step : {Pace::whole_pass, std::uint64_t{8}}) {
    if (generations >= step) return generations - generations % step;
  }
  return generations;
}

// Nothing moves more than a cell a generation, so it looks only when the edge may have been
// reached.
class EdgeWatch final : public EngineWrapper {
 public:
  EdgeWatch(std::unique_ptr<Engine> engine, std::function<void(std::uint64_t)> reached)
      : EngineWrapper(std::move(engine)), reached_(std::move(reached)) {}

  void load(AnyWorld world) override {
    EngineWrapper::load(std::move(world));
    clearance_ = 0;
    if (!has_begun_) look();
  }

  void set_cells(std::span<const Point> cells, bool alive) override {
    clearance_ = 0;
    EngineWrapper::set_cells(cells, alive);
  }

  void advance(std::uint64_t generations) override {
    while (clearance_ > 0 && generations > 0) {
      const std::uint64_t step =
          generations <= clearance_ ? generations : in_fast_steps(clearance_);
      EngineWrapper::advance(step);
      generations -= step;
      clearance_ -= step;
      // Now, if a step like this one would otherwise have to be cut short.
      if (clearance_ < step) look();
    }
    if (generations > 0) EngineWrapper::advance(generations);
  }

 private:
  void look() {
    const auto [corner, size] = live_box();
    clearance_ = 0;
    if (size.width == 0) return;
    has_begun_ = true;
    const WorldInfo world = info();
    const Size board = world.board.value_or(Size{});
    clearance_ = std::min({corner.x, corner.y, board.width - corner.x - size.width,
                           board.height - corner.y - size.height});
    if (clearance_ == 0) reached_(world.generation);
  }

  std::function<void(std::uint64_t)> reached_;
  bool has_begun_ = false;
  std::uint64_t clearance_ = 0;  // generations before the edge can be reached; 0 when not watching
};

}  // namespace

std::unique_ptr<Engine> with_edge_watch(std::unique_ptr<Engine> engine,
                                        std::function<void(std::uint64_t)> reached) {
  return std::make_unique<EdgeWatch>(std::move(engine), std::move(reached));
}

}  // namespace life::sim
