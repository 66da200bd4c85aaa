// Worlds for tests to load, and their files.
#pragma once

#include <cstdint>
#include <string>

#include "life/world.hpp"

namespace life::test {

// Half alive. It has no symmetry, so any misplaced cell shows.
[[nodiscard]] World random_world(Size size, std::uint32_t seed = 1);
// The first `cells` cells alternate, and so take a character each in RLE. The rest are dead.
[[nodiscard]] World chequered_world(Size size, int cells);
// By the reference engine.
[[nodiscard]] World after(World world, std::uint64_t generations);

[[nodiscard]] std::string rle_of(const World& world);
[[nodiscard]] std::string raw_mem_of(const Board& board);
[[nodiscard]] std::string run_length_mem_of(const Board& board);

// The cells that bgolly finds in an RLE text under the name of a save.
[[nodiscard]] Board as_golly_reads(const std::string& save, Size size);

}  // namespace life::test
