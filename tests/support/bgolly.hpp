// Golly's command-line program as an oracle. It shares no code with the model or the RTL.
// Everything here throws if bgolly is missing or fails, which fails the test.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "life/world.hpp"

namespace life::test {

// The cells after that many more generations. With open edges it starts bgolly for each one.
[[nodiscard]] Board bgolly_advance(const World& world, int generations);
// The same under a rule whose text only bgolly reads. The world's rule is ignored.
[[nodiscard]] Board bgolly_advance(const World& world, const std::string& rule, int generations);

// The live cells of a two-state file as bgolly reads it, in row order and in Golly's coordinates:
// 0,0 is the middle of a bounded grid, and otherwise the corner of an RLE without a Pos.
// It first takes so many steps of so many generations. On a grid a step has only one.
[[nodiscard]] std::vector<Point> bgolly_read(const std::filesystem::path& file, int generations = 0,
                                             int steps = 1);

// The same on a board, for a file that names this grid or holds Golly's coordinates.
[[nodiscard]] Board bgolly_read_board(const std::filesystem::path& file, Size board);

// Any file with no grid, however large, so many generations on.
[[nodiscard]] std::string bgolly_macrocell(const std::filesystem::path& file, int generations);
// Nothing if bgolly's HashLife, which has only two states, cannot load the file.
[[nodiscard]] std::optional<std::uint64_t> bgolly_population(const std::filesystem::path& file);

}  // namespace life::test
