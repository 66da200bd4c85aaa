// The one life_core that `life` is built with. CMake gives the same parameters to Verilator.
#include <Vlife_core.h>

#include "machine/video_modes.hpp"
#include "rtl/core_machine.hpp"
#include "rtl/verilated_core.hpp"

namespace life::sim {

Geometry built_geometry() {
  return {.board = {LIFE_WIDTH, LIFE_HEIGHT},
          .lanes = LIFE_LANES,
          .stages = LIFE_STAGES,
          .raster = video_mode(LIFE_VIDEO).raster,
          .rule = LIFE_RULE};
}

std::unique_ptr<CoreDevice> make_built_core(const RtlOptions& options) {
  return std::make_unique<VerilatedCore<Vlife_core>>(built_geometry(), options);
}

std::unique_ptr<Machine> make_rtl_machine(const RtlOptions& options) {
  return make_core_machine(make_built_core(options), options);
}

}  // namespace life::sim
