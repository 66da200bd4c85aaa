// docs/spec/picture.md below the text, one pixel at a time. It shares no code with the model's
// painters.
#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "life/core/raster.hpp"
#include "life/world.hpp"

namespace life::test {

struct Scene {
  Point origin{};  // the place of pixel 0,0, in 64ths of a cell
  int zoom_code = 1;
  bool plain = false;
  int theme = 0;
  bool borders = true;
  std::optional<Point> cursor{};
  int brush_side = 1;
  std::optional<Point> brush_cell{};  // if it is not the one that this view has under the cursor
};

enum class Role : std::uint8_t {
  live,
  dead,
  border,
  outside,
  cursor,
  ghost,
  backdrop,
  text,
  label,
  alert
};

// From the table in docs/spec/picture.md itself.
[[nodiscard]] Colour documented_colour(int theme, Role role);

[[nodiscard]] testing::AssertionResult row_shows(const Picture& picture, int y, const World& world,
                                                 const Scene& scene);
[[nodiscard]] testing::AssertionResult shows(const Picture& picture, const World& world,
                                             const Scene& scene);

}  // namespace life::test
