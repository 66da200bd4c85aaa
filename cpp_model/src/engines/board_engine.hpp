// The common part of the engines that keep a plain Board.
#pragma once

#include <optional>

#include "engines/workers.hpp"
#include "life/engine.hpp"

namespace life {

class BoardEngine : public Engine {
 public:
  explicit BoardEngine(int threads) : workers_(threads) {}

  void load(AnyWorld world) final;
  [[nodiscard]] AnyWorld save() const final { return *world_; }
  [[nodiscard]] AnyWorld unload() final;

  void advance(std::uint64_t generations) final;
  void set_cells(std::span<const Point> cells, bool alive) final;

  [[nodiscard]] WorldInfo info() const final { return info_of(*world_); }
  [[nodiscard]] std::uint64_t population() const final;
  [[nodiscard]] Box live_box() const final { return world_->board.live_box(); }
  [[nodiscard]] Board read(Box box) const final;
  void count(const Sampling& sampling, std::span<std::uint32_t> counts) const final;

 protected:
  [[nodiscard]] const Workers& workers() const { return workers_; }

 private:
  // Fills `next` with the board some generations on, and says how many: 1 to `wanted`.
  virtual int pass(const World& world, Board& next, std::uint64_t wanted) = 0;

  Workers workers_;
  std::optional<World> world_;
  std::optional<Board> next_;  // made for the first pass
};

}  // namespace life
