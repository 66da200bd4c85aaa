// What both FPGA boards share: a world that the model can paint between any two passes.
#pragma once

#include <memory>

#include "core/core_board.hpp"
#include "life/engine.hpp"

namespace life {

class HardwareBoard : public CoreBoard {
 public:
  [[nodiscard]] std::optional<Size> size() const final { return world_.board.size(); }
  [[nodiscard]] const Rule& rule() const final { return world_.rule; }
  [[nodiscard]] Edges edges() const final { return world_.edges; }
  [[nodiscard]] Speed speed_in_use(Speed chosen) const final;
  [[nodiscard]] std::uint64_t generation() final { return world_.generation; }
  [[nodiscard]] const World& world() final { return world_; }

  void set_rule(const Rule& rule) final { world_.rule = rule; }
  void set_edges(Edges edges) final { world_.edges = edges; }
  void draw(std::vector<Point> cells, bool alive) final;
  void clear() override { start_again(Board(world_.board.size())); }
  // The board counts as generation 0 from a seeding's start.
  void start_seeding() final { clear(); }
  void finish_seeding(Soup soup) override { start_again(make_soup(world_.board.size(), soup)); }

 protected:
  explicit HardwareBoard(Size size) : world_{Board(size)} {}

  // In generations a frame.
  [[nodiscard]] virtual int top_speed() const = 0;

  [[nodiscard]] World& world_to_change();
  void start_again(Board board);
  void advance(std::uint64_t generations);
  // Stays the same for as long as the cells and their generation do.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

 private:
  World world_;
  std::uint64_t revision_ = 0;
  std::unique_ptr<Engine> engine_ = make_engine("simd", 1);
};

}  // namespace life
