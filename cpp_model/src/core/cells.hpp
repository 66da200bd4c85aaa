// Where the model keeps its world: in a board as the hardware does, or in a software engine.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "life/core/loader.hpp"
#include "life/soup.hpp"
#include "life/world.hpp"

namespace life {

class Cells {
 public:
  virtual ~Cells() = default;

  // None if unbounded.
  [[nodiscard]] virtual std::optional<Size> board() const = 0;
  [[nodiscard]] virtual const Rule& rule() const = 0;
  [[nodiscard]] virtual Edges edges() const = 0;

  // These three may have to wait for an engine.
  [[nodiscard]] virtual std::uint64_t generation() = 0;
  [[nodiscard]] virtual Box live_box() = 0;
  [[nodiscard]] virtual const World& world() = 0;

  // Says whether it can run the rule. If not, the old one stays.
  [[nodiscard]] virtual bool set_rule(const Rule& rule) = 0;
  virtual void set_edges(Edges edges) = 0;
  // Starts again at generation 0, with a soup or with nothing alive.
  virtual void fill(std::optional<Soup> soup) = 0;
  [[nodiscard]] virtual LoadOutcome load(const PatternFile& file) = 0;
  virtual void draw(std::vector<Point> cells, bool alive) = 0;
  virtual void advance(std::uint64_t generations) = 0;
};

}  // namespace life
