// The numbers that the shaders and the C++ share. shaders/common.glsl explains them.
#pragma once

#include <cstdint>

#include "arithmetic.hpp"
#include "life/board.hpp"

namespace life::gpu {

inline constexpr int group_size = 128;
// Also the most generations in a pass, since each uses up one more cell at a strip's ends.
inline constexpr int halo_cells = 8;
inline constexpr int strip_bytes = 16;
inline constexpr int strip_cells = 8 * strip_bytes - 2 * halo_cells;

constexpr int strips_across(Size board) {
  return divide_up(board.width + 2 * halo_cells, strip_cells);
}

constexpr std::int64_t stored_bytes(Size board) {
  return std::int64_t{strip_bytes} * strips_across(board) * board.height;
}

}  // namespace life::gpu
