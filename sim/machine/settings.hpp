// How a board is played and shown, and the commands that tell a machine so.
#pragma once

#include <optional>
#include <vector>

#include "life/core/controls.hpp"

namespace life::sim {

struct SceneSettings {
  // Its density is that of later soups. The XL core takes its rate in place of the speed.
  Settings core{};
  bool playing = true;
  Speed speed{};
  // Of later soups, as the user chose. With `none` they stay on the plane.
  std::optional<Edges> edges{};

  // What is not given stays as the core has it, which after a load is framed.
  std::optional<Zoom> zoom{};
  std::optional<Point> view{};  // the cell at the picture's top left

  std::optional<Point> cursor{};  // a pixel; with none, the cursor is hidden
};

// For a machine at power-on: what it has already is left out.
[[nodiscard]] std::vector<Command> to_commands(const SceneSettings& settings);
// Chooses the edges of later soups, and of the board if it is bounded.
[[nodiscard]] Command soup_edges_command(Edges edges);
// Only the zoom and the view.
[[nodiscard]] std::vector<Command> view_commands(const SceneSettings& settings);
// The view that puts the board's middle at the picture's.
[[nodiscard]] Point view_of_middle(Size board, Size picture, Zoom zoom);

}  // namespace life::sim
