// Makes the board that the options ask for, and refuses one that the engine cannot run.
#pragma once

#include <cstdint>

#include "app/options.hpp"
#include "viewer/scene.hpp"

namespace life::app {

// Prints the reader's notes.
[[nodiscard]] sim::Scene load_scene(const Options& options);
// The same for a pattern that has no file; `options.file` only names it.
[[nodiscard]] sim::Scene load_scene(const Options& options, PatternFile pattern);

// Refuses an unbounded board unless the engine is software.
void check_board_kind(const Options& options);
// Gives a side of 0 its usual length, and refuses what the engine cannot run.
[[nodiscard]] Overrides checked_overrides(const Options& options);

// Refuses to count past max_generation.
void check_generations(const sim::Scene& scene, std::uint64_t more);

}  // namespace life::app
