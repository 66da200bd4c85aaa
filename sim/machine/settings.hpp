// How a board is played and shown, and the commands that tell a machine so.
#pragma once

#include <optional>
#include <vector>

#include "life/core/controls.hpp"

namespace life::sim {

struct Settings {
  bool playing = true;
  bool fast_forward = false;
  Speed speed{};
  int rate = 0;       // generations a second, which the XL core takes in place of the speed
  int density = 128;  // of later soups, in 256ths

  std::optional<Edges>
      edges{};  // of later soups, as the user chose; with `none` they stay on the plane

  // What is not given stays as the core has it, which after a load is framed.
  std::optional<Zoom> zoom{};
  std::optional<Point> view{};  // the cell at the picture's top left

  bool plain = false;
  Theme theme = Theme::dark;
  bool borders = true;
  bool status_line = true;
  bool help = false;
  bool show = false;

  std::optional<Point> cursor{};  // a pixel; with none, the cursor is hidden
  Tool tool = Tool::brush;
  Brush brush{};
  Orientation orientation{};
};

// For a machine at power-on: what it has already is left out.
[[nodiscard]] std::vector<Command> to_commands(const Settings& settings);
// Chooses the edges of later soups, and of the board if it is bounded.
[[nodiscard]] Command soup_edges_command(Edges edges);
// Only the zoom and the view.
[[nodiscard]] std::vector<Command> view_commands(const Settings& settings);

}  // namespace life::sim
