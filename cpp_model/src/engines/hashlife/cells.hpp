// Puts cells into a tree, and takes them out.
#pragma once

#include <optional>
#include <span>

#include "engines/hashlife/store.hpp"
#include "life/plane.hpp"

namespace life::hashlife {

// None if the store is full first.
[[nodiscard]] std::optional<Tree> tree_of(Store& store, const Plane& plane);
[[nodiscard]] Plane plane_of(const Store& store, Tree tree);
[[nodiscard]] Tree with_cells(Store& store, Tree tree, std::span<const Point> cells, bool alive);

}  // namespace life::hashlife
