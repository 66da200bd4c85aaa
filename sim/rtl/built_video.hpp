// The video mode that `life` is built with. CMake gives the same row of the table to Verilator.
#pragma once

#include "life/core/raster.hpp"

namespace life::sim {

inline constexpr Raster built_raster{{LIFE_H_FRONT, LIFE_H_SYNC, LIFE_H_BACK, LIFE_H_ACTIVE},
                                     {LIFE_V_FRONT, LIFE_V_SYNC, LIFE_V_BACK, LIFE_V_ACTIVE},
                                     LIFE_FRAME_RATE};

}  // namespace life::sim
