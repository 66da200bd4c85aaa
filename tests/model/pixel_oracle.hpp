// docs/spec/picture.md below the text, one pixel at a time. It shares no code with the model's
// painters.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "life/core/raster.hpp"
#include "life/world.hpp"

namespace life::test {

// "Age and trails". It must be shown every pixel of a frame that ages its cells, in row order.
class AgeOracle {
 public:
  void begin_frame(bool stepped);
  [[nodiscard]] int age_at(Point pixel, Point cell, bool lit);
  // The last pixels of those cells that are action.
  [[nodiscard]] std::vector<Point> action() const;

 private:
  struct Remembered {
    bool lit;
    int age;
    bool is_action;
    Point pixel;
  };
  using Cells = std::map<std::pair<std::int64_t, std::int64_t>, Remembered>;

  Cells before_;
  Cells now_;
  bool stepped_ = false;
};

struct Scene {
  Point origin{};  // the place of pixel 0,0, in 64ths of a cell
  int zoom_code = 1;
  bool plain = false;
  int theme = 0;
  bool borders = true;
  std::optional<Point> cursor{};
  int brush_side = 1;
  std::optional<Point> brush_cell{};  // if it is not the one that this view has under the cursor
  bool framed = false;
  AgeOracle* ages = nullptr;  // if the frame ages its cells
  bool trails = true;
};

enum class Role : std::uint8_t {
  born,
  live,
  trail,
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
