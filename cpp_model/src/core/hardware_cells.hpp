// The hardware's world: a board that the model can paint between any two passes.
#pragma once

#include <memory>

#include "core/cells.hpp"
#include "life/engine.hpp"

namespace life {

class HardwareCells final : public Cells {
 public:
  explicit HardwareCells(Size board) : world_{Board(board)} {}

  [[nodiscard]] std::optional<Size> board() const override { return world_.board.size(); }
  [[nodiscard]] const Rule& rule() const override { return world_.rule; }
  [[nodiscard]] Edges edges() const override { return world_.edges; }
  [[nodiscard]] std::uint64_t generation() override { return world_.generation; }
  [[nodiscard]] Box live_box() override { return world_.board.live_box(); }
  [[nodiscard]] const World& world() override { return world_; }

  [[nodiscard]] bool set_rule(const Rule& rule) override;
  void set_edges(Edges edges) override { world_.edges = edges; }
  void fill(std::optional<Soup> soup) override;
  [[nodiscard]] LoadOutcome load(const PatternFile& file) override;
  void draw(std::vector<Point> cells, bool alive) override;
  void advance(std::uint64_t generations) override;

  // These two are for the XL core. A board of another size is empty.
  void resize(Size size);
  [[nodiscard]] LoadOutcome load_and_resize(const PatternFile& file, Size chosen);

  // Stays the same for as long as the cells and their generation do.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

 private:
  World world_;
  std::uint64_t revision_ = 0;
  std::unique_ptr<Engine> engine_;
};

}  // namespace life
