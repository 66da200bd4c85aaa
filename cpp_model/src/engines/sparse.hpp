// The `sparse` engine: Engine's interface to a TileWorld.
#pragma once

#include <memory>

#include "engines/tile_world.hpp"
#include "life/engine.hpp"

namespace life {

class SparseEngine final : public Engine {
 public:
  explicit SparseEngine(int threads) : workers_(threads) {}

  [[nodiscard]] std::string_view name() const override { return "sparse"; }

  void check_room(const Plane& plane) const override;
  void load(AnyWorld world) override;
  [[nodiscard]] AnyWorld save() const override;
  [[nodiscard]] AnyWorld unload() override;

  void advance(std::uint64_t generations) override { world_->advance(generations, workers_); }
  void set_cells(std::span<const Point> cells, bool alive) override {
    world_->set_cells(cells, alive);
  }

  [[nodiscard]] WorldInfo info() const override { return world_->info(); }
  [[nodiscard]] std::uint64_t population() const override;
  [[nodiscard]] Box live_box() const override { return world_->live_box(); }
  [[nodiscard]] Board read(Box box) const override;
  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const override;

  [[nodiscard]] const TileWorld& tiles() const { return *world_; }

 private:
  Workers workers_;
  std::unique_ptr<TileWorld> world_;
};

}  // namespace life
