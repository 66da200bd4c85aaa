// What the writers see of a world or a pattern. It refers to the cells, and holds no copy of them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "files/cell_sink.hpp"

namespace life {

// All in Golly's coordinates.
struct PatternView {
  CellSource cells;  // in row order, each once
  Box box;           // of the live cells; at 0,0 if there are none
  Rule rule{};
  std::optional<Grid> grid{};
  std::uint64_t generation = 0;
  std::string_view comments{};
  const Plane* tree = nullptr;  // the same cells, unless they are on a board

  // With its grid.
  [[nodiscard]] std::string rule_text() const;
  // Whether the cells mean nothing without their generation: under B0 every other one is inverted.
  [[nodiscard]] bool needs_generation() const { return rule.strobes() && generation % 2 == 1; }
  // The #R and #G lines that read_metadata() takes. Empty for Life on the plane.
  [[nodiscard]] std::string metadata_lines() const;

  // Visits each whole run of live cells, in row order.
  void for_each_run(const std::function<void(Point first, std::int64_t length)>& visit) const;
  // Visits each row of `frame`, which holds the box and is no larger than a board.
  void for_each_row(Box frame, const std::function<void(std::span<std::uint64_t>)>& visit) const;
};

[[nodiscard]] PatternView view_of(const Board& board);
[[nodiscard]] PatternView view_of(const World& world);
[[nodiscard]] PatternView view_of(const UnboundedWorld& world);
[[nodiscard]] PatternView view_of(const Pattern& pattern);

}  // namespace life
