// How a board is played and shown, and the commands that tell a machine so.
#pragma once

#include <vector>

#include "life/core/controls.hpp"

namespace life::sim {

struct Settings {
  bool playing = true;
  bool fast_forward = false;
  Speed speed{};
  Point view{};  // the cell at the picture's top left
  bool plain = false;
};

[[nodiscard]] std::vector<Command> to_commands(const Settings& settings);
[[nodiscard]] std::vector<Command> view_commands(Point view);

// The view that has `cell` in the middle of the picture.
[[nodiscard]] Point view_centred_on(Point cell, Size picture);
// The middle cell of a box.
[[nodiscard]] Point centre_of(Box box);

}  // namespace life::sim
