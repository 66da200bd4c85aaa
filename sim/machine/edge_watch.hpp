// Finds the first generation with a live cell in the outermost row or column of the board.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "life/engine.hpp"

namespace life::sim {

// Watches the first world with live cells that is loaded, which must be bounded and have no B0,
// until it is edited or replaced. Calls `reached` once at most, on the thread that uses the engine.
[[nodiscard]] std::unique_ptr<Engine> with_edge_watch(
    std::unique_ptr<Engine> engine, std::function<void(std::uint64_t generation)> reached);

}  // namespace life::sim
