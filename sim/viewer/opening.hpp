// What the window shows on the RTL when the user has asked for nothing. A soup is only static at a
// few frames a second.
#pragma once

#include <optional>

#include "viewer/scene.hpp"

namespace life::sim {

// Guns, oscillators and lanes of spaceships on a torus, which run for ever without a crash. The
// zoom of `settings` stays if there is one. None if the board is too small.
[[nodiscard]] std::optional<Scene> opening_scene(const Geometry& geometry, SceneSettings settings);

}  // namespace life::sim
