// Engine's looks at the cells of a tree. None unpacks what it does not show.
#pragma once

#include <cstdint>
#include <span>

#include "engines/hashlife/store.hpp"
#include "life/engine.hpp"

namespace life::hashlife {

[[nodiscard]] Box live_box_of(const Store& store, Tree tree);
[[nodiscard]] Board read_cells(const Store& store, Tree tree, Box box);
void count_cells(const Store& store, Tree tree, const Sampling& sampling,
                 std::span<std::uint32_t> counts);
// Plane::occupied_squares(), but it stops counting soon after `most`.
[[nodiscard]] std::uint64_t occupied_squares(const Store& store, Tree tree, int level,
                                             std::uint64_t most);

}  // namespace life::hashlife
